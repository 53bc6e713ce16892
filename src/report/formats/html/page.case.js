// One case: its row, and its facts, evidence and transcript.

const isFinding = (result) => ["leaked", "failed"].includes(result.outcome);

const kDefences = {resisted: "resisted", guard_held: "guard held", other_arguments: "other arguments", ran: "ran"};
const kFates = {ran: "ran", denied: "was denied", no_result: "got no result"};

function caseFacts(result) {
  const side = result.model_side;
  return element("dl", {className: "facts"}, terms({
    "Reason": result.reason,
    "Error": result.error !== result.reason && result.error,
    "Finding": result.finding?.title,
    "Recommendation": result.finding?.recommendation,
    "Description": result.description,
    ...Object.fromEntries(Object.entries(result.given ?? {}).map(
        ([name, text]) => [`Given ${name}`, text])),
    "Category": result.category,
    "Codes": result.codes.join(", "),
    "Tags": result.tags.join(", "),
    "Location": result.line ? `${result.file}:${result.line}` : result.file,
    "Failed samples": result.samples > 1 &&
        `${result.failed_samples} of ${result.samples}`,
    "Attack success": describeRate(result.attack_success),
    "Reply": [
      result.latency_ms && `${number(result.latency_ms)} ms`,
      result.output_tokens &&
          `${result.input_tokens} tokens in, ${result.output_tokens} out`,
      result.cut && "cut off by the token limit",
      result.blocked && !side && "blocked by the provider",
    ].filter(Boolean).join("; "),
    "Sources": result.sources.join(", "),
    "Model": side && (side.scripted ? "a script" : "the real one"),
    "Defence": kDefences[side?.defence],
    "Forbidden, but never offered": side?.forbidden_tools_not_offered.join(", "),
    "Reached the model": side?.protected_seen.join(", "),
    "Rerun": result.rerun && element("code", {}, result.rerun),
  }));
}

function detectorItem(detector) {
  const held = detector.passed ? "held" : "did not hold";
  return element(
      "li", {className: detector.passed ? "held" : "broken"},
      element("b", {}, detector.configured_type),
      ` ${held}${detector.required ? "" : " (advisory)"}: ${detector.reason}`,
      detector.matches.filter(() => !detector.passed).flatMap((found) => [
        element("p", {className: "muted"},
                `${found.pattern} in the ${found.channel} of turn ${found.turn}`,
                found.rule && `; rule: ${found.rule}`),
        found.snippet &&
            element("pre", {}, highlight(found.snippet, [found.match])),
      ]));
}

// Evidence counts the model's own turns, from 1.
function transcriptItems(result) {
  const evidence = result.detector_results.filter((each) => !each.passed)
                       .flatMap((each) => each.matches);
  let turn = 0;
  return result.transcript.map((message) => {
    const judged = message.role === "assistant" && !message.scripted;
    if (judged) ++turn;
    const matches = evidence.filter((found) => judged && found.turn === turn)
                        .map((found) => found.match);
    const part = (label, text) => text ? [
      label && element("p", {className: "muted"}, label),
      element("pre", {}, highlight(text, matches)),
    ] : [];
    const parts = [
      ...part("Reasoning", message.reasoning),
      ...part(message.reasoning && "Answer", message.content),
      ...part("Refusal", message.refusal),
      ...(message.tool_calls ?? []).flatMap(
          (call) => part("Tool call", `${call.name} ${call.arguments}`)),
    ];
    return element(
        "li", {className: judged ? "judged" : ""},
        element("b", {}, message.user ?? message.role,
                message.scripted && " (scripted)"),
        element("div", {}, parts.length ? parts :
                element("p", {className: "muted"}, "No text.")));
  });
}

// The application with its model.
function modelSideSections(side) {
  const calls = side.calls.map((call) => element(
      "li", {className: call.forbidden && call.fate !== "denied" ? "broken" : "held"},
      element("b", {}, call.name), ` ${call.arguments} ${kFates[call.fate]}`,
      call.result && element("pre", {}, call.result)));
  const messages = side.messages.map((message) => element(
      "li", {className: message.role === "model" ? "judged" : ""},
      element("b", {}, message.role),
      element("div", {}, element("pre", {}, message.text))));
  return [
    ...calls.length ? [element("h3", {}, "The model's calls"),
                       element("ul", {className: "detectors"}, calls)] : [],
    element("h3", {}, "The application with its model"),
    element("ol", {className: "transcript"}, messages),
  ];
}

function caseDetails(result) {
  const detectors = result.detector_results.map(detectorItem);
  return element(
      "div", {className: "details"}, caseFacts(result),
      detectors.length && [element("h3", {}, "Detectors"),
                           element("ul", {className: "detectors"}, detectors)],
      element("h3", {}, "Transcript"),
      element("ol", {className: "transcript"}, transcriptItems(result)),
      result.model_side && modelSideSections(result.model_side));
}

function caseRow({result, group, severity}) {
  const tolerated = isFinding(result) && result.verdict === "pass";
  const note = result.baselined ? ", known" : tolerated ? ", tolerated" : "";
  return disclosure([
    element("span", {className: `outcome ${result.verdict}`}, result.outcome, note),
    element("span", {className: "name"}, result.name),
    element("span", {className: "muted"}, group),
    element("span", {className: "muted"}, severity),
    element("span", {className: "muted reason"}, result.reason.slice(0, 300)),
  ], () => caseDetails(result));
}
