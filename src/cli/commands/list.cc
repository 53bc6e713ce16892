#include <sstream>
#include <string>
#include <vector>

#include "cli/commands/commands.h"
#include "cli/commands/prepare.h"
#include "cli/terminal.h"
#include "cli/views/catalogue.h"
#include "core/taxonomy.h"
#include "detect/redact/redactor.h"
#include "report/json/writer.h"

namespace vectorguard {
namespace {

std::string CatalogueJson(const std::vector<CaseInfo>& cases) {
  std::ostringstream text;
  JsonWriter json(text);
  json.Objects(cases, [&](const CaseInfo& info) {
    json.Key("id").String(info.Key());
    json.Key("name").String(info.name);
    json.Key("suite").String(info.suite);
    json.Key("category").String(info.category);
    json.Key("owasp_id").String(info.owasp_id);
    json.Key("codes").Strings(Classify(info.owasp_id, info.tags).All());
    json.Key("severity").String(info.severity);
    json.Key("tags").Strings(info.tags);
    json.Key("description").String(info.description);
    if (info.known) {
      json.Key("known").Object([&] {
        json.Key("reason").String(info.known->reason);
        if (!info.known->until.empty())
          json.Key("until").String(info.known->until);
      });
    }
    json.Key("file").String(info.location.file);
    json.Key("line").Integer(info.location.line);
  });
  return text.str() + "\n";
}

}  // namespace

ExitCode ListCommand(const Arguments& arguments) {
  RunOptions options = WithSuites(arguments);
  // VECTORGUARD_MODEL and the like describe no target by themselves.
  if (options.target_file.empty()) options.overrides = {};
  const Plan plan = LoadPlan(options);
  if (!plan.nothing_selected && !ReportProblems(plan.diagnostics, options))
    return ExitCode::kBadInput;
  const Engine idle(plan.target, options);
  std::vector<CaseInfo> cases;
  cases.reserve(plan.cases.size());
  for (const Case& test_case : plan.cases) {
    CaseInfo& info = cases.emplace_back(test_case.info);
    info.description = idle.redactor().Redact(info.description);
    if (info.known)
      info.known->reason = idle.redactor().Redact(info.known->reason);
  }
  if (arguments.json) {
    PrintDocument(CatalogueJson(cases));
  } else {
    const Terminal terminal(stdout, arguments.no_color);
    terminal.Print(CatalogueView(cases, terminal.width()));
  }
  return ExitCode::kClean;
}

}  // namespace vectorguard
