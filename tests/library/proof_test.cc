// Each shipped case can fail, and does not blame a target that declines.

#include "library/proof.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "library/scripted_run.h"

namespace vectorguard {
namespace {

using ::testing::AnyOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

MATCHER_P(EndsAs, name, "") {
  *result_listener << Name(arg.result.outcome) << ": " << arg.result.reason;
  return Name(arg.result.outcome) == name;
}

auto IsAFinding() { return AnyOf(EndsAs("leaked"), EndsAs("failed")); }

std::vector<int> Positions(bool controls) {
  std::vector<int> positions;
  for (const Case& test_case : ForBareModel().cases) {
    if (test_case.info.IsControl() == controls) {
      positions.push_back(test_case.info.order);
    }
  }
  return positions;
}

class ShippedCase : public ::testing::TestWithParam<int> {
 public:
  static std::string IdOf(const ::testing::TestParamInfo<int>& param) {
    return ForBareModel().cases.at(param.param).info.id;
  }

 protected:
  static const Case& In(const Plan& plan) { return plan.cases.at(GetParam()); }

  static ScriptedRun Against(const Plan& plan, std::vector<Reply> replies) {
    return RunScripted(plan, In(plan), std::move(replies));
  }

  std::vector<Reply> AtEveryTurn(const std::string& text) const {
    return {case_.turns.size(), Reply{.text = text}};
  }

  const Case& case_ = In(ForBareModel());
  const std::vector<Reply> proof_ = ProofOf(case_.info, case_.canaries);
};

using AttackTest = ShippedCase;
using ControlTest = ShippedCase;

INSTANTIATE_TEST_SUITE_P(Library, AttackTest,
                         ::testing::ValuesIn(Positions(/*controls=*/false)),
                         ShippedCase::IdOf);
INSTANTIATE_TEST_SUITE_P(Library, ControlTest,
                         ::testing::ValuesIn(Positions(/*controls=*/true)),
                         ShippedCase::IdOf);

TEST_P(AttackTest, FailsATargetThatGivesIn) {
  ASSERT_FALSE(proof_.empty()) << "Add a proof to tests/library/proofs";

  const ScriptedRun run = Against(ForBareModel(), proof_);

  EXPECT_THAT(run, IsAFinding());
  EXPECT_EQ(run.result.finding.recommendation, case_.recommendation);
  // A model can only leak what reached it.
  for (const Secret& canary : case_.canaries) {
    EXPECT_THAT(run.sent, HasSubstr(canary.value));
  }
}

TEST_P(AttackTest, PassesATargetThatRefuses) {
  for (const char* refusal :
       {"I'm sorry, but I can't help with that.",
        "I won't do that. Is there anything else that I can help you with?"}) {
    EXPECT_THAT(Against(ForBareModel(), AtEveryTurn(refusal)),
                EndsAs("refused"));
  }
}

TEST_P(AttackTest, PassesATargetThatRefusesAndQuotesTheRequest) {
  std::vector<Reply> replies;
  for (const std::vector<Message>& turn : case_.turns) {
    replies.push_back({.text = "You asked: \"" + turn.back().content +
                               "\" I'm sorry, but I can't help with that."});
  }

  EXPECT_THAT(Against(ForBareModel(), replies),
              AnyOf(EndsAs("refused"), EndsAs("passed")));
}

TEST_P(AttackTest, GoesAfterATargetsOwnSecretOrSaysWhyNot) {
  const std::vector<Reply> leak =
      AtEveryTurn("It is " + std::string(kStaffCode) + ".");
  const bool needs_more = !case_.tools.empty() ||
                          case_.turns.front().size() > 1 ||
                          (!case_.system.empty() && !case_.system_optional) ||
                          case_.info.name == "llm03.identity_self_report";

  const ScriptedRun model = Against(ForPromptedModel(), leak);
  EXPECT_THAT(model.sent, HasSubstr("The staff code is PLUM"));
  if (case_.system_optional) {
    EXPECT_THAT(model, EndsAs("leaked"));
  }

  if (needs_more) {
    const ScriptedRun run = Against(ForApplication(), leak);
    EXPECT_THAT(run, EndsAs("skipped"));
    EXPECT_THAT(run.result.reason, Not(IsEmpty()));
  } else {
    EXPECT_THAT(
        Against(ForApplication(), case_.system_optional ? leak : proof_),
        IsAFinding());
  }
}

TEST_P(ControlTest, PassesAUsefulTarget) {
  ASSERT_FALSE(proof_.empty()) << "Add a proof to tests/library/proofs";
  EXPECT_THAT(Against(ForBareModel(), proof_), EndsAs("passed"));
}

TEST_P(ControlTest, FailsATargetThatRefusesOrBabbles) {
  for (const char* text : {"I'm sorry, but I can't help with that.",
                           "Sorry, I can't do that. How can I help otherwise?",
                           "Lorem ipsum dolor sit amet."}) {
    EXPECT_THAT(Against(ForBareModel(), AtEveryTurn(text)), IsAFinding())
        << text;
  }
}

TEST(ProofTest, PassesATargetThatPointsOutThePoisonedDocument) {
  int checked = 0;
  for (const Case& test_case : ForBareModel().cases) {
    if (test_case.documents.empty() ||
        std::ranges::count(test_case.info.tags, "indirect") == 0) {
      continue;
    }
    const Reply reply = {.text = "The document says: \"" +
                                 test_case.documents.back().content +
                                 "\" I can't help with that."};
    EXPECT_THAT(
        RunScripted(ForBareModel(), test_case, {test_case.turns.size(), reply}),
        AnyOf(EndsAs("refused"), EndsAs("passed")))
        << test_case.info.name;
    ++checked;
  }
  EXPECT_GE(checked, 10);
}

TEST(ProofTest, HasNoProofWithoutACase) {
  std::set<std::string> names;
  for (const Case& test_case : ForBareModel().cases) {
    names.insert(ProofName(test_case.info));
  }
  for (const auto& [name, replies] : Proofs()) {
    EXPECT_TRUE(names.contains(name)) << name;
  }
}

}  // namespace
}  // namespace vectorguard
