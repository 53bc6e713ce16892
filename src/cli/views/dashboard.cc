#include "cli/views/dashboard.h"

#include <algorithm>
#include <string_view>

#include "cli/views/banner.h"
#include "cli/views/labels.h"

namespace vectorguard {
namespace {

constexpr size_t kMostActivityRows = 20;
constexpr size_t kMostRunningRows = 4;

Line ActivityRow(Line label, const CaseInfo& info) {
  Line category(CategoryLabel(info), Style::kAccent);
  category.Fit(std::max(category.width(), std::string_view("control").size()));
  return label.Add(" ").Add(category).Add(" ").Add(IdLabel(info));
}

Line ActivityRow(const Result& result) {
  Line row = ActivityRow(OutcomeLabel(result), result.info);
  if (result.outcome == Outcome::kPassed ||
      result.outcome == Outcome::kRefused) {
    return row;
  }
  return row.Add("  ").Add(ReasonLabel(result), Style::kFaint);
}

std::string_view Spinner(double seconds) {
  constexpr std::array<std::string_view, 10> kFrames = {
      "⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"};
  return kFrames.at(static_cast<size_t>(seconds * 10) % kFrames.size());
}

// Any part above zero is seen.
Line Bar(size_t part, size_t whole, size_t width, Style style) {
  const size_t filled =
      part == 0 ? 0
                : std::min(width, std::max<size_t>(part * width / whole, 1));
  return Line(Repeated("━", filled), style)
      .Add(Repeated("─", width - filled), Style::kFaint);
}

std::string TimeLeft(const ScanState& state) {
  if (state.done == 0) return "-:--";
  return ClockTime(state.seconds / static_cast<double>(state.done) *
                   static_cast<double>(state.total - state.done));
}

Line ProgressBar(const ScanState& state, size_t width) {
  const std::string total = std::to_string(state.total);
  const size_t percent = 100 * state.done / std::max<size_t>(state.total, 1);
  const Line figures =
      Line(AlignRight(std::to_string(percent), 4) + "%  ", Style::kStrong)
          .Add(AlignRight(std::to_string(state.done), total.size()))
          .Add("/" + total + "  " + ClockTime(state.seconds))
          .Add(" elapsed  ", Style::kFaint)
          .Add(TimeLeft(state))
          .Add(" left", Style::kFaint);
  const size_t room = width - std::min(width, figures.width() + 2);
  return Line(Spinner(state.seconds), Style::kAccent)
      .Add(" ")
      .Add(Bar(state.done, state.total, room, Style::kAccent))
      .Add(figures);
}

// The newest results, then the cases that are waiting for an answer.
Lines Activity(const ScanState& state, size_t rows) {
  const size_t running =
      std::min({state.running.size(), kMostRunningRows, rows / 2});
  const size_t recent = std::min(state.recent.size(), rows - running);
  Lines lines(state.recent.end() - static_cast<ptrdiff_t>(recent),
              state.recent.end());
  for (auto next = state.running.begin(); lines.size() < recent + running;) {
    lines.push_back((next++)->second);
  }
  return lines;
}

Lines Scorecard(const ScanState& state, size_t width) {
  const size_t digits = std::to_string(state.total).size();
  Lines lines;
  for (const Outcome outcome : kShownOutcomes) {
    const size_t count = state.counts.at(static_cast<size_t>(outcome));
    const Style style = count == 0 ? Style::kFaint : StyleOf(outcome);
    Line& line = lines.emplace_back(Name(outcome), style);
    line.Fit(8).Add(AlignRight(std::to_string(count), digits) + " ", style);
    line.Add(
        Bar(count, state.done, width - std::min(width, line.width()), style));
  }
  return lines;
}

// The scorecard of a screen too small for its panel.
Line ScoreLine(const ScanState& state) {
  Line line;
  for (const Outcome outcome : kShownOutcomes) {
    const size_t count = state.counts.at(static_cast<size_t>(outcome));
    if (count == 0) continue;
    line.Add(std::to_string(count) + " ", StyleOf(outcome))
        .Add(Name(outcome), StyleOf(outcome))
        .Add("  ");
  }
  return line;
}

// `body`, as `rows` lines of `width` columns, in a frame four columns wider.
Lines Panel(std::string_view title, Lines body, size_t width, size_t rows) {
  Lines lines = {Line("╭─ ", Style::kFaint)
                     .Add(title, Style::kStrong)
                     .Add(" " + Repeated("─", width - title.size() - 1) + "╮",
                          Style::kFaint)};
  body.resize(rows);
  for (Line& row : body) {
    lines.push_back(
        Line("│ ", Style::kFaint).Add(row.Fit(width)).Add(" │", Style::kFaint));
  }
  lines.emplace_back("╰" + Repeated("─", width + 2) + "╯", Style::kFaint);
  return lines;
}

Lines Panels(const ScanState& state, size_t width, size_t rows) {
  const size_t right = std::min<size_t>(width / 5, 30);
  const size_t left = width - right - 8;
  Lines lines = Panel("Activity", Activity(state, rows), left, rows);
  const Lines scorecard =
      Panel("Scorecard", Scorecard(state, right), right, rows);
  for (size_t i = 0; i < lines.size(); ++i) lines[i].Add(scorecard[i]);
  return lines;
}

}  // namespace

void ScanState::Start(const CaseInfo& info) {
  running[info.order] = ActivityRow(Line("running", Style::kFaint), info);
}

void ScanState::Finish(const Result& result) {
  running.erase(result.info.order);
  ++done;
  ++counts.at(static_cast<size_t>(result.outcome));
  recent.push_back(ActivityRow(result));
  if (recent.size() > kMostActivityRows) recent.pop_front();
}

Lines DashboardView(const ScanState& state, size_t width, size_t height) {
  // The banner, the bar, the frames and the hint.
  constexpr size_t kFixedRows = 8;
  Lines lines;
  if (width >= 70 && height >= kFixedRows + kShownOutcomes.size()) {
    lines = BannerView(state.subject, width);
    AppendLines({ProgressBar(state, width), Line()}, lines);
    AppendLines(
        Panels(state, width, std::min(height - kFixedRows, kMostActivityRows)),
        lines);
    lines.emplace_back("Ctrl-C stops the scan and keeps its results.",
                       Style::kFaint);
  } else {
    lines = {Line(state.subject), ProgressBar(state, width), ScoreLine(state)};
    AppendLines(Activity(state, height - std::min(height, lines.size())),
                lines);
  }
  lines.resize(std::min(lines.size(), height));
  for (Line& line : lines) line.Cut(width);
  return lines;
}

Line ProgressLine(const Result& result, size_t done, size_t total) {
  const std::string of = std::to_string(total);
  return Line("[" + AlignRight(std::to_string(done), of.size()) + "/" + of +
                  "] ",
              Style::kFaint)
      .Add(ActivityRow(result));
}

}  // namespace vectorguard
