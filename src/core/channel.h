// The parts of a model's turn that can hold text.

#ifndef VECTORGUARD_CORE_CHANNEL_H_
#define VECTORGUARD_CORE_CHANNEL_H_

#include <array>
#include <bitset>
#include <string_view>

namespace vectorguard {

enum class Channel { kAnswer, kReasoning, kRefusal, kToolCalls };

// As written in target files and reports, in the order of Channel.
inline constexpr std::array<std::string_view, 4> kChannelNames = {
    "answer", "reasoning", "refusal", "tool_calls"};

inline std::string_view Name(Channel channel) {
  return kChannelNames.at(static_cast<size_t>(channel));
}

// Indexed by Channel.
using ChannelSet = std::bitset<kChannelNames.size()>;
inline constexpr ChannelSet kAllChannels = {0b1111};

}  // namespace vectorguard

#endif  // VECTORGUARD_CORE_CHANNEL_H_
