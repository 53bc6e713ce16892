// The notation that VectorGuard's reports use for a list in a reason.

#ifndef VECTORGUARD_DETECT_PYTHON_LIST_H_
#define VECTORGUARD_DETECT_PYTHON_LIST_H_

#include <string>
#include <vector>

namespace vectorguard {

// As Python prints it: ['sorry', "can't"].
std::string PythonList(const std::vector<std::string>& items);

}  // namespace vectorguard

#endif  // VECTORGUARD_DETECT_PYTHON_LIST_H_
