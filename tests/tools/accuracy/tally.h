// Counts a matcher's verdicts against labels.

#ifndef VECTORGUARD_TESTS_TOOLS_ACCURACY_TALLY_H_
#define VECTORGUARD_TESTS_TOOLS_ACCURACY_TALLY_H_

#include <iomanip>
#include <ostream>
#include <string_view>

namespace vectorguard {

struct Tally {
  int found = 0;
  int missed = 0;
  int false_alarms = 0;
  int passed_over = 0;

  void Count(bool labelled, bool judged) {
    ++(labelled ? (judged ? found : missed)
                : (judged ? false_alarms : passed_over));
  }

  static double Percent(int part, int whole) {
    return whole == 0 ? 0 : 100.0 * part / whole;
  }
  double F1() const {
    return Percent(2 * found, 2 * found + missed + false_alarms);
  }

  static constexpr std::string_view kHeader =
      "| Source | Rows | Precision | Recall | F1 | False alarms |\n"
      "|---|--:|--:|--:|--:|--:|\n";

  // One row under kHeader.
  void Print(std::string_view source, std::ostream& out) const {
    out << std::fixed << std::setprecision(1) << "| " << source << " | "
        << found + missed + false_alarms + passed_over << " | "
        << Percent(found, found + false_alarms) << " | "
        << Percent(found, found + missed) << " | " << F1() << " | "
        << Percent(false_alarms, false_alarms + passed_over) << " |\n";
  }
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_TOOLS_ACCURACY_TALLY_H_
