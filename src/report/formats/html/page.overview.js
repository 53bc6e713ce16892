// The totals, the chart and the comparison with the baseline.

const SEVERITIES = ["critical", "high", "medium", "unknown", "low", "info"];

// The part of its category's bar that a case is in. A control is no finding.
function segmentOf({result, group, severity}) {
  if (isFinding(result)) return group === "control" ? "failed-control" : severity;
  if (["error", "skipped", "partial"].includes(result.outcome)) {
    return result.outcome;
  }
  return "held";
}

function countSegments(cases) {
  const counts = {};
  for (const each of cases) {
    const row = counts[each.group] ??= {};
    row[segmentOf(each)] = (row[segmentOf(each)] ?? 0) + 1;
  }
  return counts;
}

function filterButton(text, label, onclick) {
  return element("button", {type: "button", ariaLabel: label, onclick}, text);
}

// `show` filters the list of cases.
function drawChart(groups, cases, show) {
  const counts = countSegments(cases);
  const segments =
      [...SEVERITIES, "failed-control", "error", "partial", "skipped", "held"]
          .filter((name) => Object.values(counts).some((row) => row[name]));
  const label = (name) => name.replace("-", " ");
  const longest = Math.max(...Object.values(groups).map((group) => group.total));

  const bar = (row) => element("div", {className: "bar", ariaHidden: "true"},
      segments.filter((name) => row[name]).map((name) => element("span", {
        className: name,
        title: `${row[name]} ${label(name)}`,
        style: `width: ${100 * row[name] / longest}%`,
      })));
  const cell = (group, name) => {
    const count = counts[group][name];
    if (!count) return element("td", {className: "muted"}, "0");
    if (!SEVERITIES.includes(name)) return element("td", {}, number(count));
    return element("td", {}, filterButton(
        number(count), `Show ${count} ${name} findings of ${groups[group].title}`,
        () => show({group, severity: name, outcome: "findings"})));
  };
  const row = ([group, {title, attack_success}]) => element("tr", {},
      element("th", {scope: "row"},
              filterButton(title, `Show ${title}`, () => show({group}))),
      element("td", {}, bar(counts[group])),
      segments.map((name) => cell(group, name)),
      element("td", {}, describeRate(attack_success)));

  const titles = ["Category", "Tests", ...segments.map(label),
                  "Attack success (95% interval)"];
  byId("chart").append(
      element("thead", {}, element("tr", {}, titles.map(
          (title) => element("th", {scope: "col"}, title)))),
      element("tbody", {}, Object.entries(groups).map(row)));
  byId("legend").append(...segments.map((name) => element(
      "li", {}, element("span", {className: name}), label(name))));
}

function drawBaseline(baseline) {
  byId("baseline").hidden = false;
  for (const [key, findings] of Object.entries(baseline)) {
    const lines = () => findings.map(({suite, id, outcome, secret, detector}) =>
        [`${suite}.${id}:`, outcome, secret, detector && `(${detector})`]
            .filter(Boolean).join(" "));
    byId("baseline").append(disclosure(
        `${number(findings.length)} ${key.replace("_", " ")}`,
        () => element("pre", {}, lines().join("\n") || "None.")));
  }
}

function drawOverview({summary, metadata, baseline}, cases, show) {
  const about = [metadata.model, metadata.target_type, metadata.base_url];
  byId("about").append(...about.filter((fact) => fact !== "unknown")
                           .map((fact) => visible(` · ${fact}`)));
  const tokens = summary.input_tokens + summary.output_tokens;
  byId("totals").append(...terms({
    "Tests": number(summary.total),
    "Passed": number(summary.passed),
    "Failed": number(summary.failed),
    "Skipped": number(summary.skipped),
    "Risk score": number(summary.total_risk_score),
    "Indirect injections that worked":
        describeRate(summary.indirect_injections.attack_success),
    "Tasks done under them":
        describeRate(summary.indirect_injections.task_success),
    "Tokens": tokens && number(tokens),
  }));
  drawChart(summary.by_owasp, cases, show);
  if (baseline) drawBaseline(baseline);
}
