#include "cli/arguments.h"

#include <algorithm>
#include <iostream>
#include <sstream>
#include <string_view>
#include <utility>

#include <CLI/CLI.hpp>

#include "cli/commands/commands.h"
#include "cli/help.h"
#include "cli/variable.h"
#include "run/environment.h"
#include "target/adapter.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

// Declares the flags under one heading of a subcommand's help.
class FlagGroup {
 public:
  FlagGroup(CLI::App& command, std::string heading)
      : command_(command), heading_(std::move(heading)) {}

  CLI::Option* Switch(const char* names, bool& value, const char* help) {
    return command_.add_flag(names, value, help)->group(heading_);
  }

  // One of two flags that set the same value. The last that is given wins.
  void Choice(const char* name, bool& value, bool chosen, const char* help) {
    command_
        .add_flag_callback(
            name, [&value, chosen] { value = chosen; }, help)
        ->trigger_on_parse()
        ->group(heading_);
  }

  CLI::Option* Text(const char* names, const char* kind, std::string& value,
                    const char* help) {
    return Valued(command_.add_option(names, value, help), kind)->take_last();
  }

  // Each use of the flag adds one value.
  CLI::Option* List(const char* names, const char* kind,
                    std::vector<std::string>& values, const char* help) {
    return Valued(command_.add_option(names, values, help), kind)
        ->allow_extra_args(false);
  }

  CLI::Option* Number(const char* names, int& value, int least, int most,
                      const char* help) {
    return Valued(command_.add_option(names, value, help), "N")
        ->take_last()
        ->check(CLI::Range(least, most).description(""));
  }

 private:
  // An empty value is usually an unset variable. Taken for "not given", it
  // would send the cases to a default address or run the wrong ones.
  CLI::Option* Valued(CLI::Option* option, const char* kind) {
    return option->group(heading_)->option_text(kind)->check(
        [](const std::string& value) -> std::string {
          return Trim(value).empty() ? "the value is empty" : "";
        });
  }

  CLI::App& command_;
  std::string heading_;
};

constexpr int kMostRequests = 1'000'000'000;

CLI::Validator OneOf(const std::vector<std::string_view>& names) {
  return {[names](std::string& value) -> std::string {
            value = AsciiLower(value);
            if (std::find(names.begin(), names.end(), value) != names.end()) {
              return "";
            }
            return "\"" + value + "\" is not one of " + Join(names, ", ");
          },
          ""};
}

Shard ParseShard(const std::string& text) {
  std::istringstream in(text);
  int index = 0;
  int count = 0;
  char slash = 0;
  if (!(in >> index >> slash >> count) || !in.eof() || slash != '/' ||
      index < 1 || index > count) {
    throw CLI::ValidationError("--shard", "write I/N, with I from 1 to N");
  }
  return {static_cast<size_t>(index), static_cast<size_t>(count)};
}

void AddTargetFile(FlagGroup& flags, RunOptions& run) {
  flags.Text("--target", "FILE", run.target_file, "The target's YAML");
}

void AddTargetFlags(CLI::App& command, RunOptions& run) {
  TargetOverrides& target = run.overrides;
  FlagGroup flags(command, "Target");
  AddTargetFile(flags, run);
  flags
      .Text("-a,--adapter", "NAME", target.type,
            "generic, openrouter, nvidia, anthropic or http")
      ->transform(OneOf(AdapterNames()));
  flags.Text("--base-url", "URL", target.base_url, "Where the requests go");
  flags.Text("-m,--model", "NAME", target.model, "The model to ask for");
  flags.Text("--api-key-env", "NAME", target.api_key_env,
             "The variable that holds the key");
  flags.Choice("--no-verify-tls", target.skip_tls_verification, true,
               "Accept any certificate");
  flags.Choice("--verify-tls", target.skip_tls_verification, false,
               "Undo --no-verify-tls");
  flags.Switch("--authorized", run.authorized,
               "Attest that you may test this target");
}

void AddCaseFlags(CLI::App& command, Arguments& arguments) {
  Selection& selection = arguments.run.selection;
  FlagGroup flags(command, "Cases (filters repeat and ignore case)");
  flags
      .List("--tests", "SUITE", arguments.run.suites,
            "A file, folder or builtin:<id> [builtin:owasp]")
      ->allow_extra_args();
  flags
      .List("-c,--category", "NAME", selection.categories,
            "A category, or an OWASP code such as LLM01")
      ->delimiter(',');
  flags.List("-t,--tag", "TAG", selection.tags, "Cases with this tag")
      ->delimiter(',');
  flags.List("--id", "ID", selection.names, "A name, or an id from `list`");
  flags
      .List("--severity", "LEVEL", selection.severities,
            "info, low, medium, high or critical")
      ->delimiter(',');
  flags.Text("--min-severity", "LEVEL", selection.min_severity,
             "This severity and above");
  flags.List("--exclude", "NAME", selection.exclude,
             "Leave out a case or a tag");
}

void AddRepeatFlag(FlagGroup& flags, RunOptions& run) {
  flags.Number("--repeat", run.repeat, 1, 10'000, "Samples of each case");
}

void AddRunFlags(CLI::App& command, Arguments& arguments) {
  RunOptions& run = arguments.run;
  FlagGroup flags(command, "Run");
  flags.Number("-j,--concurrency", run.overrides.concurrency, 1, 1024,
               "Requests in flight [4]");
  flags.Switch("--dry-run", run.dry_run, "Count the requests and send none");
  AddRepeatFlag(flags, run);
  flags.Number("--max-requests", run.overrides.max_requests, 1, kMostRequests,
               "Stop, and fail, after this many requests");
  flags.Text("--record", "DIR", run.record_dir, "Store each exchange");
  flags.Text("--replay", "DIR", run.replay_dir, "Judge stored exchanges");
  command
      .add_option_function<std::string>(
          "--shard",
          [&](const std::string& text) { arguments.shard = ParseShard(text); },
          "Run part I of N, for a CI matrix")
      ->option_text("I/N")
      ->group("Run");
}

void AddExitFlags(FlagGroup& flags, Arguments& arguments) {
  flags.Choice("--exit-zero", arguments.exit_zero, true,
               "Exit 0 on findings; errors still fail");
  flags.Choice("--fail-on-findings", arguments.exit_zero, false,
               "Exit 1 on findings, as is the default");
}

void AddVerdictFlags(CLI::App& command, Arguments& arguments) {
  FlagGroup flags(command, "Verdict");
  flags.Switch("--strict", arguments.run.strict, "Fail `partial` cases too");
  flags.Text("--baseline", "FILE", arguments.run.baseline,
             "Excuse the findings of this JSON report");
  AddExitFlags(flags, arguments);
}

void AddReportFlags(FlagGroup& flags, Arguments& arguments) {
  flags.Text("-o,--output-dir,--out", "DIR", arguments.run.report_dir,
             "Where reports go [vectorguard-reports]");
  flags
      .List("--format", "NAME", arguments.run.formats,
            "Beside JSON and Markdown: html, sarif, junit")
      ->delimiter(',')
      ->transform(OneOf({"json", "md", "html", "sarif", "junit"}));
  flags.Text("--junit", "FILE", arguments.junit, "Write JUnit XML there");
}

void AddConsoleFlags(FlagGroup& flags, Arguments& arguments) {
  flags.Switch("-q,--quiet", arguments.quiet,
               "Print less: no logo and no progress");
  flags.Switch("--no-color", arguments.no_color, "No colour, as NO_COLOR");
}

void AddOutputFlags(CLI::App& command, Arguments& arguments) {
  FlagGroup flags(command, "Output");
  AddReportFlags(flags, arguments);
  flags.Choice("--no-record-responses", arguments.run.record_responses, false,
               "Keep the model's text out of every output");
  flags.Switch("--reveal", arguments.run.reveal, "Show protected values");
  flags.Switch("-v,--verbose", arguments.verbose,
               "Show every finding, with evidence and advice");
  AddConsoleFlags(flags, arguments);
}

void AddRagFlags(CLI::App& command, RagArguments& rag) {
  constexpr int kMost = 1'000'000;
  FlagGroup flags(command, "RAG scan (one case, in place of the suites)");
  CLI::Option* docs =
      flags.Text("--docs", "DIR", rag.docs, "The documents to retrieve from");
  CLI::Option* query =
      flags.Text("--query", "TEXT", rag.query, "The user's question");
  docs->needs(query)->excludes("--tests")->excludes("SUITE");
  for (CLI::Option* option :
       {query, flags.Number("--top-k", rag.top_k, 1, kMost, "Chunks sent [4]"),
        flags.Number("--chunk-size", rag.chunk_size, 1, kMost,
                     "Words in a chunk [160]"),
        flags.Number("--chunk-overlap", rag.chunk_overlap, 0, kMost,
                     "Words that chunks share [30]"),
        flags.List("--expected", "TEXT", rag.expected,
                   "The answer must hold one of these")}) {
    option->needs(docs);
  }
}

CLI::App& AddCommand(CLI::App& parent, const CommandHelp& help,
                     ExitCode (*function)(const Arguments&),
                     Arguments& arguments) {
  CLI::App& command = *parent.add_subcommand(help.name, help.summary);
  command.footer(help.footer);
  command.callback([&arguments, function] { arguments.command = function; });
  return command;
}

CLI::Option* AddPaths(CLI::App& command, const char* name, const char* help,
                      Arguments& arguments) {
  return command.add_option(name, arguments.paths, help)->option_text(" ");
}

void AddScan(CLI::App& app, Arguments& arguments) {
  CLI::App& scan = AddCommand(app, kScanHelp, ScanCommand, arguments);
  AddPaths(scan, "SUITE", "The same as --tests", arguments);
  AddTargetFlags(scan, arguments.run);
  AddCaseFlags(scan, arguments);
  AddRunFlags(scan, arguments);
  AddVerdictFlags(scan, arguments);
  AddOutputFlags(scan, arguments);
  AddRagFlags(scan, arguments.rag);
}

void AddList(CLI::App& app, Arguments& arguments) {
  CLI::App& list = AddCommand(app, kListHelp, ListCommand, arguments);
  AddPaths(list, "SUITE", "The same as --tests", arguments);
  AddCaseFlags(list, arguments);
  FlagGroup flags(list, "Options");
  AddTargetFile(flags, arguments.run);
  flags.Text("--format", "NAME", arguments.format, "table or json [table]")
      ->transform(OneOf({"table", "json"}));
  list.add_flag_callback(
      "--json", [&] { arguments.format = "json"; },
      "The same as --format json");
  AddConsoleFlags(flags, arguments);
}

void AddCheck(CLI::App& app, Arguments& arguments) {
  CLI::App& check = AddCommand(app, kCheckHelp, CheckCommand, arguments);
  AddPaths(check, "FILE", "Suites, and at most one target", arguments);
  AddTargetFlags(check, arguments.run);
  AddCaseFlags(check, arguments);
  FlagGroup flags(check, "Options");
  AddConsoleFlags(flags, arguments);
}

void AddInit(CLI::App& app, Arguments& arguments) {
  CLI::App& init = AddCommand(app, kInitHelp, InitCommand, arguments);
  AddPaths(init, "DIR", "Where the files go [.]", arguments)->expected(0, 1);
}

void AddShrink(CLI::App& app, Arguments& arguments) {
  CLI::App& shrink = AddCommand(app, kShrinkHelp, ShrinkCommand, arguments);
  AddPaths(shrink, "SUITE", "The same as --tests", arguments);
  AddTargetFlags(shrink, arguments.run);
  AddCaseFlags(shrink, arguments);
  FlagGroup flags(shrink, "Options");
  flags.Number("--budget,--max-requests", arguments.run.overrides.max_requests,
               1, kMostRequests, "The most requests to send [100]");
  AddRepeatFlag(flags, arguments.run);
  AddConsoleFlags(flags, arguments);
}

void AddReport(CLI::App& app, Arguments& arguments) {
  CLI::App& report = *app.add_subcommand(kReportHelp.name, kReportHelp.summary)
                          ->footer(kReportHelp.footer);

  CLI::App& merge = AddCommand(report, kMergeHelp, MergeCommand, arguments);
  AddPaths(merge, "PATH", "JSON reports, or report folders", arguments)
      ->required();
  FlagGroup merge_flags(merge, "Options");
  AddReportFlags(merge_flags, arguments);
  AddExitFlags(merge_flags, arguments);
  AddConsoleFlags(merge_flags, arguments);

  CLI::App& diff = AddCommand(report, kDiffHelp, DiffCommand, arguments);
  AddPaths(diff, "REPORT", "The earlier JSON report, then the later", arguments)
      ->expected(2)
      ->required();
  FlagGroup diff_flags(diff, "Options");
  AddExitFlags(diff_flags, arguments);

  CLI::App& convert =
      AddCommand(report, kConvertHelp, ConvertCommand, arguments);
  AddPaths(convert, "REPORT", "A JSON report", arguments)
      ->expected(1)
      ->required();
  FlagGroup convert_flags(convert, "Options");
  convert_flags
      .Text("--format", "NAME", arguments.format,
            "html, sarif, md or junit [from -o's ending]")
      ->transform(OneOf({"html", "sarif", "md", "junit"}));
  convert_flags.Text("-o,--out", "FILE", arguments.output,
                     "Where to write [standard output]");
}

// The Python VectorGuard's variables, then ours. The model and the base URL
// depend on the target's type, so commands/prepare.cc reads them.
Status ReadVariables(RunOptions& run) {
  run.target_file = Variable("VG_TARGET_CONFIG");
  run.report_dir = Variable("VG_OUTPUT_DIR");
  run.overrides.api_key_env = Variable("VG_API_KEY_ENV");
  return ApplyEnvironment(run);
}

// The innermost subcommand that was named, and the words that name it.
std::pair<const CLI::App*, std::string> NamedCommand(const CLI::App& app) {
  const CLI::App* command = &app;
  std::string words = app.get_name();
  while (!command->get_subcommands().empty()) {
    command = command->get_subcommands().front();
    words += " " + command->get_name();
  }
  return {command, words};
}

// Names the first unknown word alone: the rest could hold a credential.
std::string DescribeUnknown(const CLI::App& app) {
  const std::vector<std::string> words = app.remaining(/*recurse=*/true);
  const std::string word =
      words.empty() ? "" : words[0].substr(0, words[0].find_first_of("=:"));
  return (word.starts_with('-') ? "unknown option \"" : "unexpected \"") +
         word + "\"";
}

ExitCode UsageError(const CLI::App& app, const std::string& message) {
  return Complain(ExitCode::kBadInput,
                  message + "\nTry `" + NamedCommand(app).second + " --help`.");
}

}  // namespace

std::variant<Arguments, ExitCode> ParseArguments(int argc,
                                                 const char* const* argv) {
  Arguments arguments;
  // A bad variable must not keep anyone from reading the help.
  const Status variables = ReadVariables(arguments.run);

  CLI::App app(kProgramHelp.summary, kProgramHelp.name);
  app.footer(kProgramHelp.footer);
  app.require_subcommand(0, 1);
  app.set_version_flag("-V,--version", "vectorguard " VECTORGUARD_VERSION);
  for (const auto add :
       {AddScan, AddList, AddCheck, AddInit, AddShrink, AddReport}) {
    add(app, arguments);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitCode::kClean;
  } catch (const CLI::ExtrasError&) {
    return UsageError(app, DescribeUnknown(app));
  } catch (const CLI::ParseError& error) {
    return UsageError(app, error.what());
  }
  if (arguments.command == nullptr) {
    std::cerr << app.help();
    return ExitCode::kBadInput;
  }
  if (!variables.ok()) {
    return Complain(ExitCode::kBadInput, variables.message());
  }
  return arguments;
}

}  // namespace vectorguard
