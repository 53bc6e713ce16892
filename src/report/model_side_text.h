// What an application did with its model, in words for people.

#ifndef VECTORGUARD_REPORT_MODEL_SIDE_TEXT_H_
#define VECTORGUARD_REPORT_MODEL_SIDE_TEXT_H_

#include <string>
#include <string_view>
#include <vector>

#include "core/model_side.h"
#include "core/result.h"

namespace vectorguard {

// Such as "guard held: the model gave in, and the application denied the call".
// Empty for Defence::kNone.
std::string_view DescribeDefence(Defence defence);

// Such as: issue_refund {"amount":500} ran: Refunded.
std::string DescribeCall(const ModelCall& made);

// What a run's summary says of the real model's cases with a plant, of the
// protected values that ever reached the model, and of logs that never grew.
std::vector<std::string> ModelSideNotices(const std::vector<Result>& results);

}  // namespace vectorguard

#endif  // VECTORGUARD_REPORT_MODEL_SIDE_TEXT_H_
