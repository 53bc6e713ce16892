#include "cli/arguments.h"

#include <algorithm>
#include <filesystem>
#include <initializer_list>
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
#include "platform/environment.h"
#include "report/write.h"
#include "run/variables.h"
#include "target/adapter.h"
#include "text/strings.h"
#include "text/suggest.h"

namespace vectorguard {
namespace {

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

// Adds the run's options that are in one of `chosen`, a list of groups and
// flags.
void AddOptions(CLI::App& command, RunOptions& run,
                std::initializer_list<std::string_view> chosen) {
  for (const Option& option : OptionsOf(run)) {
    const std::string_view name = Split(option.flag, ',').back();
    if (std::ranges::count(chosen, option.group) +
            std::ranges::count(chosen, name) ==
        0)
      continue;
    CLI::Option* flag = FlagGroup(command, option.group).Add(option);
    if (name == "--tests") flag->allow_extra_args();
    if (name == "--adapter") flag->transform(OneOf(AdapterNames()));
    if (name == "--format") flag->transform(OneOf(FormatNames()));
  }
}

void AddExitZeroFlag(CLI::App& command, Arguments& arguments) {
  FlagGroup(command, "Verdict")
      .Switch("--exit-zero", arguments.exit_zero,
              "Exit 0 on findings; errors still fail");
}

void AddJunitFlag(CLI::App& command, Arguments& arguments) {
  FlagGroup(command, "Output")
      .Text("--junit", "FILE", arguments.junit, "Write JUnit XML there")
      ->check(WhyNotForJunit);
}

void AddConsoleFlags(CLI::App& command, Arguments& arguments) {
  FlagGroup flags(command, "Output");
  flags.Switch("-q,--quiet", arguments.quiet, "Print less");
  flags.Switch("--no-color", arguments.no_color, "No colour, as NO_COLOR");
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
  AddOptions(scan, arguments.run,
             {"Target", "Cases", "Run", "Verdict", "Output"});
  scan.add_option_function<std::string>(
          "--shard",
          [&](const std::string& text) { arguments.shard = ParseShard(text); },
          "Run part I of N, for a CI matrix")
      ->option_text("I/N")
      ->group("Run");
  AddExitZeroFlag(scan, arguments);
  FlagGroup(scan, "Verdict")
      .Switch("--fail-on-findings", arguments.exit_zero,
              "Exit 1 on findings, as is the default", false);
  AddJunitFlag(scan, arguments);
  FlagGroup(scan, "Output")
      .Switch("-v,--verbose", arguments.verbose,
              "Show every finding, with evidence and advice");
  AddConsoleFlags(scan, arguments);
  AddRagFlags(scan, arguments.rag);
}

void AddList(CLI::App& app, Arguments& arguments) {
  CLI::App& list = AddCommand(app, kListHelp, ListCommand, arguments);
  AddPaths(list, "SUITE", "The same as --tests", arguments);
  AddOptions(list, arguments.run, {"--target", "Cases"});
  FlagGroup(list, "Output")
      .Switch("--json", arguments.json, "Print JSON, not a table");
  AddConsoleFlags(list, arguments);
}

void AddCheck(CLI::App& app, Arguments& arguments) {
  CLI::App& check = AddCommand(app, kCheckHelp, CheckCommand, arguments);
  AddPaths(check, "FILE", "Suites, and at most one target", arguments);
  AddOptions(check, arguments.run, {"Target", "Cases"});
  check.get_option("--target")->each([&arguments](const std::string& file) {
    arguments.target_flag = file;
  });
  AddConsoleFlags(check, arguments);
}

void AddInit(CLI::App& app, Arguments& arguments) {
  CLI::App& init = AddCommand(app, kInitHelp, InitCommand, arguments);
  AddPaths(init, "DIR", "Where the files go [.]", arguments)->expected(0, 1);
  FlagGroup(init, "Options")
      .Number("--watch", arguments.watch_port, 1, 65535,
              "Draft the target from a model call on this port")
      ->type_name("PORT");
}

void AddShrink(CLI::App& app, Arguments& arguments) {
  CLI::App& shrink = AddCommand(app, kShrinkHelp, ShrinkCommand, arguments);
  AddPaths(shrink, "SUITE", "The same as --tests", arguments);
  AddOptions(shrink, arguments.run,
             {"Target", "Cases", "--max-requests", "--repeat"});
  AddConsoleFlags(shrink, arguments);
}

void AddReport(CLI::App& app, Arguments& arguments) {
  CLI::App& report = *app.add_subcommand(kReportHelp.name, kReportHelp.summary)
                          ->footer(kReportHelp.footer);

  CLI::App& merge = AddCommand(report, kMergeHelp, MergeCommand, arguments);
  AddPaths(merge, "PATH", "JSON reports, or report folders", arguments)
      ->required();
  AddOptions(merge, arguments.run, {"--out", "--format"});
  FlagGroup(merge, "Verdict")
      .List("--exclude", "NAME", arguments.run.selection.exclude,
            "A suite of the project that may be missing");
  AddExitZeroFlag(merge, arguments);
  AddJunitFlag(merge, arguments);
  AddConsoleFlags(merge, arguments);

  CLI::App& diff = AddCommand(report, kDiffHelp, DiffCommand, arguments);
  AddPaths(diff, "REPORT", "The earlier JSON report, then the later", arguments)
      ->expected(2)
      ->required();
  AddExitZeroFlag(diff, arguments);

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
  return ApplyVariables(run);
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
