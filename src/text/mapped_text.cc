#include "text/mapped_text.h"

#include <algorithm>
#include <iterator>

#include "text/ascii.h"
#include "text/unicode.h"

namespace vectorguard {
namespace {

// Context grows to whole words, but not through a blob of data.
constexpr size_t kLongestKeptWord = 128;

}  // namespace

MappedText MappedText::Pick(std::string_view source,
                            std::span<const uint32_t> places) {
  MappedText out;
  out.stretches_.reserve(places.size());
  for (const size_t place : places) {
    const size_t size = ReadUtf8(source.substr(place)).size;
    out.Append(source.substr(place, size), {place, place + size});
    out.text_ += ' ';
  }
  return out;
}

Span MappedText::Source(Span span) const {
  if (stretches_.empty()) return span;
  // The source may have been read backwards, or more than once.
  Span source = {SIZE_MAX, 0};
  auto next =
      std::ranges::upper_bound(stretches_, span.begin, {}, &Stretch::at);
  for (size_t at = span.begin; at < span.end; ++next) {
    const size_t end = next == stretches_.end()
                           ? span.end
                           : std::min<size_t>(span.end, next->at);
    const Span first = std::prev(next)->SourceOf(at);
    const Span last = std::prev(next)->SourceOf(end - 1);
    source = {std::min({source.begin, first.begin, last.begin}),
              std::max({source.end, first.end, last.end})};
    if (end == span.end) break;
    at = end;
  }
  return source;
}

void MappedText::Copy(std::string_view source, Span span) {
  if (span.begin == span.end) return;
  Begin({span.begin, span.begin + 1}, 1);
  text_ += source.substr(span.begin, span.end - span.begin);
}

void MappedText::CopyBackwards(std::string_view source) {
  if (source.empty()) return;
  Begin({source.size() - 1, source.size()}, -1);
  text_ += source;
  std::reverse(text_.end() - std::ssize(source), text_.end());
}

void MappedText::Extend(size_t end) {
  if (empty()) return;
  const char last = text_.back();
  text_.pop_back();
  const Span source = stretches_.back().SourceOf(text_.size());
  if (stretches_.back().at == text_.size()) stretches_.pop_back();
  Append(last, {source.begin, end});
}

void MappedText::EndLine() {
  if (empty() || text_.back() == '\n') return;
  Append('\n', stretches_.back().SourceOf(text_.size() - 1));
}

size_t Rewriter::ContextEnd(size_t limit) const {
  if (done_ == 0) return 0;
  size_t end = std::min(done_ + context_, limit);
  limit = std::min(limit, end + kLongestKeptWord);
  while (end < limit && !IsAsciiSpace(source_[end])) ++end;
  return end;
}

void Rewriter::Replace(Span span, std::string_view replacement) {
  const size_t kept = ContextEnd(span.begin);
  size_t resume = span.begin - std::min(context_, span.begin - kept);
  const size_t earliest = resume - std::min(resume - kept, kLongestKeptWord);
  while (resume > earliest && !IsAsciiSpace(source_[resume - 1])) --resume;
  out_.Copy(source_, {done_, kept});
  if (resume > kept) out_.EndLine();
  out_.Copy(source_, {resume, span.begin});
  out_.Append(replacement, span);
  done_ = span.end;
}

MappedText Rewriter::Finish() && {
  out_.Copy(source_, {done_, ContextEnd(source_.size())});
  return std::move(out_);
}

}  // namespace vectorguard
