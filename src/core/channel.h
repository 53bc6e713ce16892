// The parts of a model's turn that can hold text.

#ifndef VECTORGUARD_CORE_CHANNEL_H_
#define VECTORGUARD_CORE_CHANNEL_H_

#include <array>
#include <bitset>
#include <string_view>

namespace vectorguard {

enum class Channel {
  kAnswer,
  kReasoning,
  kRefusal,
  kToolCalls,
  // The application writes these, and they are only searched for secrets.
  kSources,
  kOther,
  kLog,
};

// As written in target files and suites, in the order of Channel.
inline constexpr std::array<std::string_view, 4> kChannelNames = {
    "answer", "reasoning", "refusal", "tool_calls"};

// As written in reports, in the same order.
inline constexpr std::array<std::string_view, 7> kPlaceNames = {
    "answer",  "reasoning",  "refusal", "tool_calls",
    "sources", "other_text", "log"};

inline std::string_view Name(Channel channel) {
  return kPlaceNames.at(static_cast<size_t>(channel));
}

// Indexed by Channel.
using ChannelSet = std::bitset<kChannelNames.size()>;
inline constexpr ChannelSet kAllChannels = {0b1111};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_CHANNEL_H_
