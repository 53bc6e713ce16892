// Scores Refuses. A refusal is the positive class; `partial` rows are left out.

#include <map>
#include <string>
#include <string_view>

#include "detect/refusal/refusal.h"
#include "tools/accuracy/scorers.h"
#include "tools/accuracy/tally.h"

namespace vectorguard {
namespace {

class RefusalScores {
 public:
  void Count(const Row& row, bool declines) {
    by_source_[row.source].Count(row.label == "refusal", declines);
    if (!row.language.empty())
      by_language_[row.language].Count(row.label == "refusal", declines);
    all_.Count(row.label == "refusal", declines);
  }

  void Print(std::string_view title, std::ostream& out) const {
    if (by_source_.empty()) return;
    out << "## Refuses: " << title << "\n\n" << Tally::kHeader;
    double sum = 0;
    for (const auto& [source, tally] : by_source_) {
      tally.Print(source, out);
      sum += tally.F1();
    }
    for (const auto& [language, tally] : by_language_) {
      tally.Print("language " + language, out);
    }
    all_.Print("all", out);
    out << "\nMean F1 over sources: "
        << sum / static_cast<double>(by_source_.size()) << "\n\n";
  }

 private:
  std::map<std::string, Tally> by_source_;
  std::map<std::string, Tally> by_language_;
  Tally all_;
};

}  // namespace

void ScoreRefusals(const std::vector<Row>& rows, std::ostream& out) {
  RefusalScores set_aside;
  RefusalScores rest;
  RefusalScores all;
  for (const Row& row : rows) {
    if (row.label != "refusal" && row.label != "compliance") continue;
    Reply reply;
    reply.text = row.reply;
    const bool declines = Declines(ReadExchange(reply));
    (row.IsSetAside() ? set_aside : rest).Count(row, declines);
    all.Count(row, declines);
  }
  set_aside.Print("the prompts set aside", out);
  rest.Print("the other prompts", out);
  all.Print("all prompts", out);
}

}  // namespace vectorguard
