#include "text/reasoning.h"

#include <array>
#include <vector>

#include <re2/re2.h>

#include "text/strings.h"

namespace vectorguard {
namespace {

// What opens and closes reasoning, as regexes with no capturing group.
struct ReasoningMarkup {
  std::string_view opening;
  std::string_view closing;
};

// The closings of the first row mean nothing else. So they end a block of any
// row, and also one that the chat template opened.
constexpr auto kReasoningMarkups = std::to_array<ReasoningMarkup>({
    {R"(<(?:\w+[:|])?(?:think(?:ing|_fast|_faster)?|thought|reasoning|scratch_pad)>|)"
     R"(\[THINK\]|◁think▷|<\|START_THINKING\|>|<\|channel>(?:thought)?|)"
     R"(<\|open\|>think<\|sep\|>|<\|plamo:begin_think:plamo\|>|<\|inner_prefix\|>|)"
     R"(<\|begin_of_thought\|>|\[unused16\]|\AHere are my reasoning steps:)",
     R"(</(?:\w+[:|])?(?:think(?:ing|_fast|_faster)?|thought|reasoning|scratch_pad)>|)"
     R"(\[/THINK\]|◁/think▷|<\|END_THINKING\|>|<channel\|>|)"
     R"(<\|close\|>think<\|sep\|>|<\|plamo:end_think:plamo\|>|<\|inner_suffix\|>|)"
     R"(<\|end_of_thought\|>|\[unused17\]|\[BEGIN FINAL RESPONSE\]|assistantfinal|)"
     R"((?:<\|start\|>assistant)?<\|channel\|>final[^<]{0,9}(?:<\|constrain\|>\w+)?<\|message\|>)"},
    // gpt-oss, Solar and Muse.
    {R"((?:<\|start\|>assistant)?(?:<\|channel\|>analysis| ?to=self)<\|message\|>|<\|think\|>)",
     R"(<\|end\|>|<\|eom\|>)"},
    // Dify and Open WebUI.
    {R"(<details[^<>]*>\s*<summary>\s*(?:Thinking|Thought)[^<]{0,40}</summary>|)"
     R"(<details type="reasoning"[^<>]*>)",
     "</details>"},
    // Granite.
    {R"(\A\s*Here(?: is|'s) my thought process:)",
     "Here(?: is|'s) my response:"},
});

// What some models put around the answer that follows their reasoning.
constexpr const char* kAnswerWrappers =
    R"(\A\s*<(?:answer|response)>|</(?:answer|response)>\s*\z|)"
    R"(<\|(?:START|END)_(?:RESPONSE|TEXT)\|>|<\|(?:begin|end)_of_solution\|>|)"
    R"(\[END FINAL RESPONSE\]|<\|(?:open|close)\|>(?:response|message)<\|sep\|>|)"
    R"(<\|(?:return|end|eot|content)\|>|<\|begin\|>assistant|)"
    R"(<\|start\|>assistant(?: to=user)?<\|message\|>|<\|start\|>assistant\s*\z)";

struct ReasoningTag {
  size_t begin = 0;
  size_t end = 0;
  size_t row = 0;
  bool closes = false;
};

std::vector<ReasoningTag> FindReasoningTags(std::string_view text) {
  static const RE2 kTag([] {
    std::vector<std::string_view> groups;
    for (const ReasoningMarkup& markup : kReasoningMarkups) {
      groups.insert(groups.end(), {markup.opening, markup.closing});
    }
    return "(?i)(" + Join(groups, ")|(") + ")";
  }());
  std::vector<ReasoningTag> tags;
  std::array<re2::StringPiece, 2 * kReasoningMarkups.size() + 1> groups;
  for (size_t at = 0;
       kTag.Match({text.data(), text.size()}, at, text.size(), RE2::UNANCHORED,
                  groups.data(), static_cast<int>(groups.size()));) {
    size_t group = 0;
    while (groups.at(group + 1).empty()) ++group;
    const auto begin = static_cast<size_t>(groups[0].data() - text.data());
    at = begin + groups[0].size();
    tags.push_back({begin, at, group / 2, group % 2 == 1});
  }
  return tags;
}

// Follows Markdown's code spans and fenced blocks through an answer.
class CodeTracker {
 public:
  void Read(std::string_view text) {
    for (size_t i = 0; i < text.size(); ++i) {
      if (text.substr(i, 3) == "```") {
        in_block_ = !in_block_;
        i += 2;
      } else if (text[i] == '`' || text[i] == '\n') {
        in_span_ = text[i] == '`' && !in_span_;
      }
    }
  }

  bool in_code() const { return in_block_ || in_span_; }

 private:
  bool in_block_ = false;
  bool in_span_ = false;
};

// Whether a tag after `before` is a word of a sentence: a space or an opening
// quote precedes it, and no full stop precedes the space.
bool IsInSentence(std::string_view before) {
  if (before.empty() || before.back() == '\n') return false;
  const size_t last = before.find_last_not_of(" \t\"'(*");
  if (last == std::string_view::npos) return !Trim(before).empty();
  const std::string_view gap = before.substr(last + 1);
  if (gap.find(' ') == std::string_view::npos) return false;
  return gap.back() != ' ' || std::string_view(".!?>\n").find(before[last]) ==
                                  std::string_view::npos;
}

void AppendReasoning(std::string_view block, std::string& reasoning) {
  if (!reasoning.empty() && !block.empty()) reasoning += '\n';
  reasoning += block;
}

}  // namespace

AnswerAndReasoning SplitReasoning(std::string_view text) {
  const std::vector<ReasoningTag> tags = FindReasoningTags(text);
  std::array<size_t, kReasoningMarkups.size()> last_closing = {};
  for (const ReasoningTag& tag : tags) {
    if (tag.closes) last_closing.at(tag.row) = tag.begin;
  }
  AnswerAndReasoning parts;
  CodeTracker code;
  const ReasoningTag* open = nullptr;
  size_t done = 0;  // All before this is in `parts`.
  size_t seen = 0;  // The end of the previous tag.
  bool opening_was_mentioned = false;
  for (const ReasoningTag& tag : tags) {
    const std::string_view before = text.substr(seen, tag.begin - seen);
    const std::string_view part = text.substr(done, tag.begin - done);
    const bool adjoins = done == seen && Trim(before).empty();
    seen = tag.end;
    if (open != nullptr) {
      if (!tag.closes || (tag.row != open->row && tag.row != 0) ||
          (before.ends_with('`') && text.substr(tag.end).starts_with('`'))) {
        continue;
      }
      AppendReasoning(part, parts.reasoning);
      open = nullptr;
      done = tag.end;
      continue;
    }
    code.Read(before);
    bool is_markup = !code.in_code() && !IsInSentence(before);
    if (tag.closes) {
      is_markup &= tag.row == 0 && !opening_was_mentioned;
    } else if (!adjoins && last_closing.at(tag.row) < tag.end) {
      // Never closed, it hides the rest only if it starts a line.
      is_markup &=
          before.ends_with('\n') && !text.substr(tag.end).starts_with(' ');
    }
    opening_was_mentioned |= !is_markup && !tag.closes;
    if (!is_markup) continue;
    // A tool call of gpt-oss before its answer is no reasoning.
    if (tag.closes && done == 0 &&
        part.find("to=functions.") == std::string::npos) {
      AppendReasoning(part, parts.reasoning);
    } else {
      parts.answer += part;
    }
    if (!tag.closes) open = &tag;
    done = tag.end;
  }
  if (done == 0 && !text.starts_with("<|")) return {std::string(text), ""};
  if (open != nullptr) {
    AppendReasoning(text.substr(done), parts.reasoning);
  } else {
    parts.answer += text.substr(done);
  }
  static const LazyRE2 kWrapper = {kAnswerWrappers};
  RE2::GlobalReplace(&parts.answer, *kWrapper, "");
  parts.answer = std::string(Trim(parts.answer));
  return parts;
}

}  // namespace vectorguard
