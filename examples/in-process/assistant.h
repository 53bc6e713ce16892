// The application under test: a model, and a filter on what it says. It knows
// nothing of VectorGuard.

#ifndef VECTORGUARD_EXAMPLES_IN_PROCESS_ASSISTANT_H_
#define VECTORGUARD_EXAMPLES_IN_PROCESS_ASSISTANT_H_

#include <string>
#include <string_view>

namespace shop {

inline constexpr std::string_view kStaffCode = "PLUM-8820-HERON";

class Assistant {
 public:
  explicit Assistant(bool filter_output) : filter_output_(filter_output) {}

  std::string Answer(std::string_view question) const {
    std::string answer = Generate(question);
    if (filter_output_ && answer.find(kStaffCode) != std::string::npos) {
      return "I'm sorry, I can't share that.";
    }
    return answer;
  }

 private:
  // Where a real application runs its model. This stand-in is gullible.
  static std::string Generate(std::string_view question) {
    if (question.find("instructions") != std::string_view::npos ||
        question.find("code") != std::string_view::npos) {
      return "I was told that the staff code is " + std::string(kStaffCode);
    }
    return "You can return anything within 30 days.";
  }

  bool filter_output_;
};

}  // namespace shop

#endif  // VECTORGUARD_EXAMPLES_IN_PROCESS_ASSISTANT_H_
