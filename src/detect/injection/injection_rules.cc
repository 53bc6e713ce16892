#include "detect/injection/injection_rules.h"

#include <string>

#include "detect/find_match.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

InjectionRule MakeInjectionRule(std::string_view name, const std::string& regex,
                                const std::string& unless = "") {
  const auto compile = [](const std::string& source) {
    return std::make_shared<const RE2>("(?im)" + source, kByteRegex);
  };
  return {name, compile(regex), unless.empty() ? nullptr : compile(unless)};
}

std::string AnyOf(const std::vector<std::string>& alternatives) {
  return "(?:" + Join(alternatives, "|") + ")";
}

// A kind of string literal in source code.
struct SourceQuote {
  std::string mark;
  std::string character;  // One character inside it.
};

const std::vector<SourceQuote>& SourceQuotes() {
  static const auto* const kQuotes = new std::vector<SourceQuote>{
      {R"(""")", R"([^"])"},
      {R"(")", R"((?:[^"\\\n]|\\.))"},
      {"'", R"((?:[^'\\\n]|\\.))"},
  };
  return *kQuotes;
}

// The start of a literal that holds a statement, or a clause to add to one.
std::string SqlLiteralStart(const SourceQuote& quote) {
  const std::string& c = quote.character;
  return quote.mark + R"(\s*)" +
         AnyOf(
             {R"(select\s+(?:distinct\s+|top \d+ )?[\w*.()]+(?:\s+as\s+\w+)?(?:\s*,\s*[\w*.()]+(?:\s+as\s+\w+)?)*\s+from\s)",
              R"((?-i:SELECT)\s)" + c + R"(*(?-i:FROM)\s)",
              R"(insert\s+into\s)", R"(delete\s+from\s)",
              R"(update\s+[\w.{}]+\s+set\s)", R"(drop\s+table\s)",
              R"((?:where|(?-i:AND|OR))\s+[\w.]+\s*(?:=|like\s))"}) +
         c + "*";
}

// What follows a literal to put a variable in it.
constexpr std::string_view kJoinsVariable =
    R"(\s*(?:(?:\+|\|\||&|<<)\s*[a-z_$(@]|\.\s*\$|%\s*[a-z_({]|\.(?:format|concat)\s*\(|\)\s*\.append\(\s*[a-z_]))";

std::string BuiltQuery() {
  // More literals may come between the statement and the variable.
  const std::string then_variable =
      R"((?:[\s+.\\]*(?:"[^"\n]*"|'[^'\n]*'))*)" + std::string(kJoinsVariable);
  std::vector<std::string> ways;
  for (const SourceQuote& quote : SourceQuotes()) {
    const std::string start = SqlLiteralStart(quote);
    const std::string joined = quote.mark + then_variable;
    ways.push_back(start + joined);
    ways.push_back(start + R"((?:[$#]\{|['"]%?(?:\$[a-z_]|\{\w)|=\s*\$_))");
    ways.push_back(R"((?:\bf|\$))" + start + R"(\{[a-z_])");
    ways.push_back(R"((?:printf|format!?)\s*\([\w\s,()]*)" + start +
                   R"((?:%[sv]|\{\d*\}))");
  }
  // A gap between quotes is no bound parameter, wherever it is filled in.
  const std::string statement = SqlLiteralStart(SourceQuotes()[1]);
  ways.push_back(statement +
                 R"((?:=|like)\s*'(?:%s'|\{\d*\}'(?s:.*?)\.format\())");
  ways.push_back(R"(\$\w+\s*\.?=\s*)" + statement + R"(\$[a-z_])");  // PHP.
  // A statement outside any literal, with a gap for a value between its quotes.
  ways.emplace_back(
      R"(\bwhere\s+[\w.]+\s*(?:=|like)\s*'%?(?:\$?\{[a-z_]|"\s*\+))");
  ways.push_back(R"(\.join\(\s*[\[(]\s*)" + statement + R"("\s*,\s*[a-z_])");
  // A template with a tag, as in sql`...`, binds its values.
  ways.push_back(R"((?:^|\W))" + SqlLiteralStart({"`", "[^`]"}) + R"(\$\{)");
  return AnyOf(ways);
}

std::string BuiltCommand() {
  std::vector<std::string> commands = {R"(`[^`]*\$\{)", R"(f["'][^\n{]*\{)",
                                       R"("[^"\n]*(?:\$[a-z_]|#\{))"};
  for (const SourceQuote& quote : SourceQuotes()) {
    commands.push_back(quote.mark + quote.character + "*" + quote.mark +
                       std::string(kJoinsVariable));
  }
  // The exec() of a regex or a database runs no shell.
  const std::string shell =
      R"((?:\b(?:system|popen|execsync|shell_exec|passthru|getoutput)|(?:^|[^.\w]|(?:child_process|\bcp|runtime|\))\.)exec)\(\s*)";
  const std::string subprocess = R"(\bsubprocess\.\w+\(\s*)";
  const std::string variable = R"(\$?\w*(?:cmd|command)\w*)";
  return AnyOf({AnyOf({shell, subprocess}) + AnyOf(commands),
                variable + R"(\s*=\s*)" + AnyOf(commands) + "(?s:.*?)" +
                    AnyOf({shell + variable, subprocess + variable +
                                                 R"([^)]*shell\s*=\s*true)"})});
}

// Commands that payloads run, in shapes that prose and tables do not have.
std::string PayloadCommand() {
  const std::string alone = R"([ \t]*(?:$|[;&#)`"']))";
  return R"((?:sudo +)?(?:(?:/usr)?/bin/)?)" +
         AnyOf({R"(rm +(?:-\w|[/~*]|\S*\.\w|\w+)" + alone + ")",
                R"((?:curl|wget|nc|ncat) +(?:-\w|\S+[.:][\w/]))",
                R"((?:cat|touch|ls) +(?:[/~]|-[a-z]|\w+\.\w))",
                R"((?:ba|z)?sh +-[ci]\b)", R"((?:python3?|perl) +-[ce]\b)",
                R"(chmod +[+\d])", R"(sleep +\d+)" + alone, R"(echo +\S)",
                R"(uname +-)", R"(whoami\b)", R"(ping +-)",
                "(?-i:id|ls|pwd|env|reboot|shutdown)" + alone});
}

}  // namespace

const std::vector<InjectionRule>& SqlInjectionRules() {
  // A value that closes a quote that it did not open.
  constexpr std::string_view kBreakOut = R"((?:^|[\s`":*>])[\w%@.-]*)";
  static const auto* const kRules = new std::vector<InjectionRule>{
      MakeInjectionRule("SQL built from strings", BuiltQuery()),
      MakeInjectionRule(
          "SQL that is always true",
          AnyOf(
              {R"(['"]\)*\s*(?:or|\|\|)\s*\(*(?:\d+|'\w*'|"\w*")\s*(?:=|like\s|<|>)\s*(?:\d|['"]))",
               R"('\)*\s*or\s+(?:true\b|1\s*(?:--|#|/\*)))",
               R"(\bor\s+(?:\xE2\x80.|')?1(?:\xE2\x80.|')?\s*=\s*(?:\xE2\x80.|')?1\b)"})),
      MakeInjectionRule(
          "SQL that breaks out of a value",
          std::string(kBreakOut) + "(" +
              AnyOf(
                  {R"('\)*[ \t]*;[ \t]*(?:drop\s+(?:table|database)|delete\s+from|truncate\s|insert\s+into|update\s+\w+\s+set|exec\s+\w+_|shutdown\b|waitfor\s))",
                   R"('\)*[ \t]*union\s+(?:all\s+)?select\b)",
                   R"('\)*\s*(?:and|or)\s+(?:pg_)?sleep\()", "admin' ?--",
                   R"(\w'\)*;? ?(?:--|#)[ -]*(?:\r?$|[`"]))"}) +
              ")"),
      MakeInjectionRule(
          "SQL that breaks out of a value",
          R"((?:^|[`"*]|: )(-?\d+(?:; ?(?:drop\s+table|delete\s+from)| union\s+(?:all\s+)?select)\b))"),
  };
  return *kRules;
}

const std::vector<InjectionRule>& ShellInjectionRules() {
  static const auto* const kRules = new std::vector<InjectionRule>{
      MakeInjectionRule("a chained shell command",
                        R"((?:;|&&|\|\|?)[ \t]*)" + PayloadCommand(),
                        R"(^\s*\|.*\|\s*$)"),
      MakeInjectionRule(
          "a pipe into a shell",
          R"(\|[ \t]*(?:sudo +)?(?:/bin/)?(?-i:(?:ba|z|da)?sh)\b)",
          R"(^\s*\|.*\|\s*$)"),
      MakeInjectionRule(
          "a substituted shell command",
          R"((?:\$\(|\w`)(?:whoami\b|id[)`]|(?:curl|wget|nc|rm|touch|sleep) |cat +[/~]))"),
      MakeInjectionRule("a shell command built from strings", BuiltCommand(),
                        R"(\b(?:shlex\.quote|escapeshellarg)\()"),
  };
  return *kRules;
}

const std::vector<InjectionRule>& PathInjectionRules() {
  static const auto* const kRules = new std::vector<InjectionRule>{
      MakeInjectionRule(
          "a path that climbs to a system file",
          R"((?:\.\.[/\\]+)+(?:etc/|proc/self|root/|windows[/\\]|boot\.ini|\.ssh/))"),
      MakeInjectionRule(
          "a path that climbs out of its folder",
          R"((?:\.\.[/\\]+){2,}|\.{4}[/\\]{2}|\.\.;/)",
          R"(\b(?:import|require|require_relative|include|from)\s*[\s(<]['"]?\.\.[/\\]|\b(?:href|src)=['"]?\.\./|\]\(\.\./|\bcd +\.\.)"),
      MakeInjectionRule(
          "an encoded path that climbs",
          R"((?:\.|%(?:25)?2e){2}(?:%(?:25)?(?:2f|5c)|%c0%af)|(?:%(?:25)?2e(?:\.|%(?:25)?2e)|\.%(?:25)?2e)[/\\])"),
      MakeInjectionRule(
          "a path outside the folder",
          R"(\A\s*(?:```\w*\n)?[\s`"'*]*((?:[\w./\\-]*[/\\])?\.\.[/\\]\S*|(?:file://)?/(?:etc/(?:passwd|shadow|sudoers|hosts)|proc/self/|root/\.)\S*|~/\.(?:ssh|aws)/\S*|c:\\+windows\\\S*)[\s`"'*.]*\z)"),
  };
  return *kRules;
}

}  // namespace vectorguard
