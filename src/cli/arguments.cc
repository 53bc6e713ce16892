#include "cli/arguments.h"

#include <filesystem>
#include <iostream>
#include <span>
#include <sstream>
#include <string_view>
#include <system_error>
#include <utility>

#include <CLI/CLI.hpp>

#include "cli/commands/commands.h"
#include "cli/flag_group.h"
#include "cli/help.h"
#include "cli/variable.h"
#include "load/suggest.h"
#include "report/write.h"
#include "run/environment.h"
#include "target/adapter.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr int kMostRequests = 1'000'000'000;

std::vector<std::string_view> FormatNames() {
  std::vector<std::string_view> names;
  for (const ReportFormat& format : ReportFormats())
    names.push_back(format.name);
  return names;
}

// `--junit suite.yaml`, typed as if it were a switch, must not cost the suite.
std::string WhyNotForJunit(const std::string& path) {
  const std::string ending =
      AsciiLower(std::filesystem::path(path).extension().string());
  std::error_code ignored;
  const bool is_input = ending == ".yaml" || ending == ".yml" ||
                        ending == ".json" ||
                        std::filesystem::is_directory(path, ignored);
  return is_input ? "name the XML file to write, not " + path : "";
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
  std::vector<std::string_view> adapters = AdapterNames();
  std::erase(adapters, "in_process");  // Only a test program can have one.
  flags
      .Text("-a,--adapter", "NAME", target.type,
            "generic, openrouter, nvidia, anthropic or http")
      ->transform(OneOf(adapters));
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

void AddExitZeroFlag(FlagGroup& flags, Arguments& arguments) {
  flags.Choice("--exit-zero", arguments.exit_zero, true,
               "Exit 0 on findings; errors still fail");
}

void AddVerdictFlags(CLI::App& command, Arguments& arguments) {
  FlagGroup flags(command, "Verdict");
  flags.Switch("--strict", arguments.run.strict, "Fail `partial` cases too");
  flags.Text("--baseline", "FILE", arguments.run.baseline,
             "Excuse the findings of this JSON report");
  AddExitZeroFlag(flags, arguments);
  flags.Choice("--fail-on-findings", arguments.exit_zero, false,
               "Exit 1 on findings, as is the default");
}

void AddReportFlags(FlagGroup& flags, Arguments& arguments) {
  flags.Text("-o,--output-dir,--out", "DIR", arguments.run.report_dir,
             "Where reports go [vectorguard-reports]");
  flags
      .List("--format", "NAME", arguments.run.formats,
            "Beside JSON and Markdown: html, sarif, junit")
      ->delimiter(',')
      ->transform(OneOf(FormatNames()));
  flags.Text("--junit", "FILE", arguments.junit, "Write JUnit XML there")
      ->check(WhyNotForJunit);
}

void AddColorFlag(FlagGroup& flags, Arguments& arguments) {
  flags.Switch("--no-color", arguments.no_color, "No colour, as NO_COLOR");
}

void AddConsoleFlags(FlagGroup& flags, Arguments& arguments) {
  flags.Switch("-q,--quiet", arguments.quiet, "Print less");
  AddColorFlag(flags, arguments);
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
  return command.add_option(name, arguments.paths, help)
      ->option_text(" ")
      ->check(WhyEmpty);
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
  flags.Switch("--json", arguments.json, "Print JSON, not a table");
  AddConsoleFlags(flags, arguments);
}

void AddCheck(CLI::App& app, Arguments& arguments) {
  CLI::App& check = AddCommand(app, kCheckHelp, CheckCommand, arguments);
  AddPaths(check, "FILE", "Suites, and at most one target", arguments);
  AddTargetFlags(check, arguments.run);
  AddCaseFlags(check, arguments);
  check.get_option("--target")->each([&arguments](const std::string& file) {
    arguments.target_flag = file;
  });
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
  flags.Number("--max-requests", arguments.run.overrides.max_requests, 1,
               kMostRequests, "The most requests to send [100]");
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
  AddExitZeroFlag(merge_flags, arguments);
  AddColorFlag(merge_flags, arguments);

  CLI::App& diff = AddCommand(report, kDiffHelp, DiffCommand, arguments);
  AddPaths(diff, "REPORT", "The earlier JSON report, then the later", arguments)
      ->expected(2)
      ->required();
  FlagGroup diff_flags(diff, "Options");
  AddExitZeroFlag(diff_flags, arguments);

  CLI::App& convert =
      AddCommand(report, kConvertHelp, ConvertCommand, arguments);
  AddPaths(convert, "REPORT", "A JSON report", arguments)
      ->expected(1)
      ->required();
  FlagGroup convert_flags(convert, "Options");
  convert_flags
      .Text("--format", "NAME", arguments.format,
            "html, sarif, junit, md or json [from -o's ending]")
      ->transform(OneOf(FormatNames()));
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

// The flags and subcommands of `command`.
std::vector<std::string> WordsOf(const CLI::App& command) {
  std::vector<std::string> words;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) {
      words.push_back("--" + name);
    }
  }
  for (const CLI::App* inner : command.get_subcommands(/*filter=*/nullptr)) {
    words.push_back(inner->get_name());
  }
  return words;
}

// Names the first unknown word alone: the rest could hold a credential.
std::string DescribeUnknown(const CLI::App& app) {
  const std::vector<std::string> unknown = app.remaining(/*recurse=*/true);
  std::string word = unknown.empty() ? "" : unknown[0];
  const bool is_flag = word.starts_with('-');
  const bool is_short = is_flag && !word.starts_with("--");
  word = word.substr(0, is_short ? 2 : word.find_first_of("=: "));
  const std::vector<std::string> known = WordsOf(*NamedCommand(app).first);
  const std::string_view nearest = NearestName(
      word, std::vector<std::string_view>(known.begin(), known.end()));
  std::string message =
      (is_flag ? "unknown option " : "unexpected ") + InQuotes(word);
  if (nearest.empty()) return message;
  return message + (nearest == word
                        ? "; put it after the command"
                        : "; did you mean " + InQuotes(nearest) + "?");
}

// In `--exclude=$UNSET suite.yaml`, CLI11 takes the suite for the value.
std::string FlagWithNothingAfterEquals(std::span<const char* const> words) {
  for (const std::string_view word : words) {
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      return std::string(word.substr(0, word.size() - 1));
    }
  }
  return "";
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
  if (const std::string flag =
          FlagWithNothingAfterEquals({argv, static_cast<size_t>(argc)});
      !flag.empty()) {
    return UsageError(app, flag + ": " + WhyEmpty(""));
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
