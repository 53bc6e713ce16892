#include "text/mapped_text.h"

#include <algorithm>

#include "text/ascii.h"

namespace vectorguard {
namespace {

// Context grows to whole words, but not through a blob of data.
constexpr size_t kLongestKeptWord = 128;

}  // namespace

Span MappedText::Source(Span span) const {
  if (sources_.empty()) return span;
  // The source may have been read backwards, or more than once.
  Span source = {sources_[span.begin].begin, sources_[span.begin].end};
  for (size_t i = span.begin + 1; i < span.end; ++i) {
    source.begin = std::min<size_t>(source.begin, sources_[i].begin);
    source.end = std::max<size_t>(source.end, sources_[i].end);
  }
  return source;
}

void MappedText::Append(std::string_view bytes, Span source) {
  for (const char byte : bytes) Append(byte, source);
}

void MappedText::Copy(std::string_view source, Span span) {
  size_t next = text_.size();
  text_ += source.substr(span.begin, span.end - span.begin);
  sources_.resize(text_.size());
  for (auto at = static_cast<uint32_t>(span.begin); at < span.end; ++at) {
    sources_[next++] = {at, at + 1};
  }
}

void MappedText::Stretch(size_t end) {
  if (!empty()) sources_.back().end = static_cast<uint32_t>(end);
}

void MappedText::EndLine() {
  if (empty() || text_.back() == '\n') return;
  Append('\n', {sources_.back().begin, sources_.back().end});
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
