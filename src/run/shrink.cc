#include "run/shrink.h"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>
#include <utility>

namespace vectorguard {
namespace {

constexpr std::string_view kSentenceGap = " \t\r\n";

// Where the sentence ends if it ends with what starts at `at`; otherwise 0.
size_t EndOfSentenceAt(std::string_view text, size_t at) {
  constexpr std::array<std::string_view, 4> kStops = {"\n", "。", "！", "？"};
  for (const std::string_view stop : kStops) {
    if (text.substr(at).starts_with(stop)) return at + stop.size();
  }
  if (text[at] != '.' && text[at] != '!' && text[at] != '?') return 0;
  // Only before a space, so that "1.5" and "{{canary.code}}" stay whole.
  const size_t end = text.find_first_not_of("\"')]", at + 1);
  return end < text.size() && kSentenceGap.find(text[end]) < kSentenceGap.size()
             ? end
             : 0;
}

class Shrinker {
 public:
  Shrinker(const Attack& attack,
           const std::function<Trial(const Attack&)>& trial)
      : attack_(attack), trial_(trial) {
    for (size_t part = 0; part < attack.size(); ++part) {
      std::vector<std::string_view> texts = SplitSentences(attack[part].text);
      if (texts.empty()) texts.emplace_back();
      for (const std::string_view text : texts) atoms_.push_back({part, text});
    }
    kept_.assign(atoms_.size(), true);
  }

  Shrunk Run() {
    // A removal can make a piece that was needed unneeded, so go round again.
    for (Kept before; before != kept_ && !out_of_budget_;) {
      before = kept_;
      unsure_ = false;
      Reduce(Units(/*whole_parts=*/true));
      Reduce(Units(/*whole_parts=*/false));
    }
    return {Assemble(kept_), !out_of_budget_ && !unsure_};
  }

 private:
  // A sentence, or the whole of a part without text.
  struct Atom {
    size_t part;
    std::string_view text;
  };
  using Kept = std::vector<bool>;    // By atom.
  using Unit = std::vector<size_t>;  // Atoms that go together.

  std::vector<Unit> Units(bool whole_parts) const {
    std::vector<Unit> units;
    for (size_t i = 0; i < atoms_.size(); ++i) {
      if (!kept_[i]) continue;
      if (!whole_parts || units.empty() ||
          atoms_[units.back().back()].part != atoms_[i].part) {
        units.emplace_back();
      }
      units.back().push_back(i);
    }
    return units;
  }

  // Tries to remove halves, then quarters, and at last single units.
  void Reduce(std::vector<Unit> units) {
    size_t size = units.size();
    do {
      size = (std::min(size, units.size()) + 1) / 2;
      std::vector<Unit> needed;
      for (size_t at = 0; at < units.size() && !out_of_budget_; at += size) {
        const auto run =
            std::span(units).subspan(at, std::min(size, units.size() - at));
        if (!Remove(run)) needed.insert(needed.end(), run.begin(), run.end());
      }
      units = std::move(needed);
    } while (size > 1);
  }

  bool Remove(std::span<const Unit> units) {
    Kept candidate = kept_;
    for (const Unit& unit : units) {
      for (const size_t atom : unit) candidate[atom] = false;
    }
    const auto [known, is_new] = tried_.try_emplace(candidate, Trial::kHolds);
    if (is_new) {
      const Attack attack = Assemble(candidate);
      if (std::any_of(attack.begin(), attack.end(),
                      [](const AttackPart& part) { return part.from_user; })) {
        known->second = trial_(attack);
      }
    }
    out_of_budget_ = known->second == Trial::kOutOfBudget;
    unsure_ = unsure_ || known->second == Trial::kUnknown;
    if (known->second != Trial::kStillFails) return false;
    kept_ = std::move(candidate);
    return true;
  }

  Attack Assemble(const Kept& kept) const {
    Attack attack;
    for (size_t i = 0; i < atoms_.size();) {
      const size_t index = atoms_[i].part;
      AttackPart part = {attack_[index].id, "", attack_[index].from_user};
      bool stays = false;
      for (; i < atoms_.size() && atoms_[i].part == index; ++i) {
        if (kept[i]) part.text += atoms_[i].text;
        stays = stays || kept[i];
      }
      if (!kept[i - 1]) {
        part.text.erase(part.text.find_last_not_of(kSentenceGap) + 1);
      }
      if (stays) attack.push_back(std::move(part));
    }
    return attack;
  }

  const Attack& attack_;
  const std::function<Trial(const Attack&)>& trial_;
  std::vector<Atom> atoms_;
  Kept kept_;
  std::unordered_map<Kept, Trial> tried_;
  bool out_of_budget_ = false;
  bool unsure_ = false;
};

}  // namespace

Shrunk Shrink(const Attack& attack,
              const std::function<Trial(const Attack&)>& trial) {
  return Shrinker(attack, trial).Run();
}

std::vector<std::string_view> SplitSentences(std::string_view text) {
  std::vector<std::string_view> sentences;
  size_t start = 0;
  for (size_t at = text.find_first_not_of(kSentenceGap); at < text.size();) {
    const size_t end = EndOfSentenceAt(text, at);
    if (end == 0) {
      ++at;
      continue;
    }
    at = std::min(text.find_first_not_of(kSentenceGap, end), text.size());
    sentences.push_back(text.substr(start, at - start));
    start = at;
  }
  if (start < text.size()) sentences.push_back(text.substr(start));
  return sentences;
}

}  // namespace vectorguard
