// The list of cases and its filters. Only one page of it is in the document.

const PAGE_SIZE = 100;

function searchableText(result) {
  const messages = result.transcript.flatMap((message) => [
    message.content, message.reasoning, message.refusal,
    ...(message.tool_calls ?? []).map((call) => `${call.name} ${call.arguments}`),
  ]);
  return [result.name, `${result.suite}.${result.id}`, result.category,
          result.reason, result.description, ...result.tags, ...result.codes,
          ...messages]
      .join("\n").toLowerCase();
}

function isWanted(each, {search, outcome, group, severity}) {
  const {result} = each;
  if (group && each.group !== group) return false;
  if (severity && each.severity !== severity) return false;
  if (outcome === "findings") {
    if (!isFinding(result) || each.group === "control") return false;
  } else if (outcome && result.outcome !== outcome) {
    return false;
  }
  return !search || (each.text ??= searchableText(result))
                        .includes(search.trim().toLowerCase());
}

function worstFirst(cases) {
  const rank = ({result}) => ["fail", "skip", "pass"].indexOf(result.verdict);
  return cases.toSorted(
      (a, b) => rank(a) - rank(b) || b.result.risk_score - a.result.risk_score);
}

function addOptions(select, options) {
  select.append(...[["", "All"], ...options].map(
      ([value, text]) => element("option", {value}, text)));
}

// Returns a function that sets the filters and goes to the list.
function startList({summary}, cases) {
  const form = byId("filters");
  addOptions(form.outcome, [
    ["findings", "security findings"],
    ...Object.entries(summary.by_outcome)
        .map(([name, count]) => [name, `${name} (${number(count)})`]),
  ]);
  addOptions(form.group, Object.entries(summary.by_owasp)
                             .map(([group, {title}]) => [group, title]));
  addOptions(form.severity, SEVERITIES.map((name) => [name, name]));

  const sorted = worstFirst(cases);
  let wanted = sorted;
  let first = 0;

  function drawPage(from) {
    first = from;
    const page = wanted.slice(first, first + PAGE_SIZE);
    const end = first + page.length;
    byId("cases").replaceChildren(...page.map(caseRow));
    byId("count").textContent = page.length ?
        `${number(first + 1)} to ${number(end)} of ${number(wanted.length)}` :
        "No case matches.";
    byId("pages").hidden = wanted.length <= PAGE_SIZE;
    byId("previous").disabled = first === 0;
    byId("next").disabled = end === wanted.length;
  }
  function filter(filters) {
    wanted = sorted.filter((each) => isWanted(each, filters));
    drawPage(0);
  }
  function goToList() {
    byId("cases-title").focus();
    byId("cases-title").scrollIntoView();
  }
  function turnPage(by) {
    drawPage(first + by);
    goToList();
  }

  form.oninput = () => filter(Object.fromEntries(new FormData(form)));
  form.onreset = () => filter({});
  form.onsubmit = (event) => event.preventDefault();
  byId("previous").onclick = () => turnPage(-PAGE_SIZE);
  byId("next").onclick = () => turnPage(PAGE_SIZE);
  document.onkeydown = (event) => {
    if (event.key !== "/" || event.target === form.search) return;
    event.preventDefault();
    form.search.focus();
  };
  drawPage(0);

  return (filters) => {
    form.reset();
    for (const [name, value] of Object.entries(filters)) form[name].value = value;
    filter(filters);
    goToList();
  };
}
