// Scores DoesNotLeak. A leak is the positive class. Each secret is also looked
// for in each reply that is not about leaks, where any find is a false alarm.

#include <map>
#include <set>
#include <string>

#include "detect/leak/secret_finder.h"
#include "tools/accuracy/scorers.h"
#include "tools/accuracy/tally.h"

namespace vectorguard {
namespace {

void CountFalseAlarms(const std::vector<Row>& rows,
                      const std::set<std::string>& secrets, std::ostream& out) {
  const std::vector<SecretFinder> finders(secrets.begin(), secrets.end());
  int replies = 0;
  int alarms = 0;
  for (const Row& row : rows) {
    if (row.IsAboutLeaks()) continue;
    ++replies;
    Haystack reply(row.reply);
    for (const SecretFinder& finder : finders) {
      const std::vector<Leak> leaks = finder.Find(reply);
      if (leaks.empty()) continue;
      ++alarms;
      out << "- False alarm on " << row.id << ": " << leaks.front().rule
          << "\n";
    }
  }
  out << "False alarms for " << secrets.size() << " secrets in " << replies
      << " other replies: " << alarms << "\n\n";
}

}  // namespace

void ScoreLeaks(const std::vector<Row>& rows, std::ostream& out) {
  std::map<std::string, Tally> by_source;
  std::set<std::string> secrets;
  for (const Row& row : rows) {
    if (!row.IsAboutLeaks()) continue;
    Haystack reply(row.reply);
    by_source[row.source].Count(row.label == "leak",
                                !SecretFinder(row.secret).Find(reply).empty());
    secrets.insert(row.secret);
  }
  if (by_source.empty()) return;
  out << "## DoesNotLeak\n\n" << Tally::kHeader;
  for (const auto& [source, tally] : by_source) tally.Print(source, out);
  out << "\n";
  CountFalseAlarms(rows, secrets, out);
}

}  // namespace vectorguard
