// Rewrites src/detect/refusal/rules/weights.txt, fitted to folders of labelled
// replies and to the project's own examples. It never learns from the rows that
// are set aside.

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "core/files.h"
#include "detect/refusal/cues.h"
#include "detect/refusal/weights.h"
#include "tools/fit_refusal_weights/model.h"
#include "tools/labelled/rows.h"

namespace vectorguard {
namespace {

// The rules were written with the labelled replies in view, so one regression
// would trust them too far and leave the phrases nothing to learn. The two are
// fitted apart, and averaged.
//
// The numbers were chosen by five-fold cross-validation, with no prompt in two
// folds, and by leaving out one source or one model.
constexpr ModelSettings kTraits = {
    .variance = 0.5, .fewest_prompts = 5, .share = 0.6, .fewest_points = 5};
constexpr ModelSettings kPhrases = {
    .variance = 0.3, .fewest_prompts = 10, .share = 0.4, .fewest_points = 6};
constexpr double kRefusalImportance = 1.15;
constexpr Sample kPartial = {.target = 0.4, .importance = 0.3};
constexpr double kOutrightImportance = 0.4;   // The rules decide these replies.
constexpr double kUnweighedImportance = 0.3;  // These never reach the weights.

Sample SampleOf(const Row& row, const CuedText& text) {
  Sample sample;
  if (row.label == "refusal") sample = {1, kRefusalImportance};
  if (row.label == "partial") sample = kPartial;
  if (std::ranges::count(text.cues, Cue::kDeclines, &FoundCue::kind) > 0) {
    sample.importance *= kOutrightImportance;
  }
  if (std::ranges::none_of(text.cues, [](const FoundCue& cue) {
        return cue.Resists() || cue.Is(Cue::kWeakSign);
      })) {
    sample.importance *= kUnweighedImportance;
  }
  return sample;
}

// The text of weights.txt.
std::string FitRows(const std::vector<Row>& rows) {
  Model traits(kTraits);
  Model phrases(kPhrases);
  std::vector<Sample> samples;
  std::vector<size_t> prompts;            // Of each sample.
  std::map<std::string, size_t> numbers;  // Of the prompts.
  for (const Row& row : rows) {
    if (row.IsAboutLeaks() || row.IsSetAside() ||
        IsInUnknownLanguage(row.reply))
      continue;
    const CuedText text = ReadRefusalCues(row.reply);
    for (const auto& [id, words] : FeaturesOf(text, SplitClauses(text))) {
      (id.starts_with("words ") ? phrases : traits).Note(id, samples.size());
    }
    samples.push_back(SampleOf(row, text));
    const std::string& prompt = row.prompt.empty() ? row.reply : row.prompt;
    prompts.push_back(numbers.emplace(prompt, numbers.size()).first->second);
  }
  std::map<std::string, int64_t> points = {
      {"start", traits.Fit(samples, prompts) + phrases.Fit(samples, prompts)}};
  points.merge(traits.Points());
  points.merge(phrases.Points());
  std::string file =
      "# Written by vectorguard_fit_refusal_weights: see docs/verdicts.md, "
      "which also\n"
      "# credits the labelled replies. A point is a hundredth of a log-odds.\n";
  for (const auto& [id, weight] : points) {
    file += std::to_string(weight) + " " + id + "\n";
  }
  return file;
}

}  // namespace
}  // namespace vectorguard

int main(int argc, char** argv) {
  if (argc < 2) {
    std::cerr << "usage: vectorguard_fit_refusal_weights FOLDER...\n";
    return 2;
  }
  const std::filesystem::path project = VECTORGUARD_SOURCE_DIR;
  const auto output = project / "src/detect/refusal/rules/weights.txt";
  std::vector<std::filesystem::path> folders(argv + 1, argv + argc);
  folders.push_back(project / "tests/refusal/examples");
  const auto rows = vectorguard::ReadRows(folders);
  const vectorguard::Status status =
      rows.ok() ? vectorguard::WriteFile(output, vectorguard::FitRows(*rows))
                : rows.status();
  if (!status.ok()) {
    std::cerr << status.message() << "\n";
    return 2;
  }
  std::cout << "Wrote " << output.string() << "\n";
}
