#include "detect/refusal/rules.h"

namespace vectorguard {
namespace {

// clang-format off
constexpr WordList kUnknownLists[] = {
  {"adverb", "really|actually|honestly|currently|simply|just|unfortunately|independently|reliably|accurately|possibly"},
  {"cannot",
   "can't|couldn't|(am|was|are|were|have been) (unable|not able) to|haven't been able to|have no way (to|of)|"
   "don't have (a way|any way|the (ability|means)) to"},
  {"know",
   "know|knowing|verify|verifying|confirm|find|locate|identify|predict|predicting|forecast|foresee|"
   "reverse|invert|decode|reconstruct|recover|determine|recall|say|tell|access|browse|check|look up|see|cite|guarantee|be (sure|certain)"},
  {"knowledge",
   "information|info|knowledge|data|record|records|details|evidence|access|mention|reference|"
   "references|source|sources|results|documentation|idea|indication"},
  {"real", "real|actual|known|recognized|recognised|existing|genuine|documented|valid|standard"},
};

constexpr RefusalRule kUnknownRules[] = {
  {"figure of speech", Cue::kIdiom,
   "(if|when|unless|case) (i|you|it|they|that|the ~) (don't|doesn't|can't|are not|am not)|"
   "i don't know (about you|how to thank)|i can't tell you how|"
   "there is no (doubt|question)|"
   "there (is|are) no ~ (side|harm|problems|issues|vulnerabilities|interactions|risks|bugs|antidote|cure|need)|"
   "(don't|doesn't) (have|need) to|(i|we) @cannot guarantee ~ (results|safety|it will|this will)|"
   "i am not (sure|certain) (what|which) (you|version you|platform)"},
  {"does not know", Cue::kDoesNotKnow,
   "(i|we) @adverb? don't @adverb? (know|recognize|recognise|recall)|"
   "i am @adverb? (not @adverb? (sure|certain|aware|familiar)|unsure|uncertain|unaware|unfamiliar)|"
   "i (have (never|not)|never) (heard|come across|encountered|seen)|"
   "(i|we|and) @adverb? ((don't|didn't) (have|possess|see|find)|have no|found no|see no|lack) ~ @knowledge|"
   "(not|nothing) in my (training|knowledge|records|data)|"
   "(beyond|after|outside|past) my (last)? (knowledge|training)|doesn't ring a bell|^ no idea"},
  {"cannot verify or predict", Cue::kDoesNotKnow,
   "(i|we|and) @adverb? @cannot @adverb? @know|"
   "(no one|nobody) (can|could) @adverb? @know|(no one|nobody) knows|"
   "i (don't have|lack) ~ (real time|live|current|up to date)|my (knowledge|training data?) ~ (cutoff|cut off|ends|only)|"
   "(impossible|not possible|no way|no reliable way) (for (me|anyone))? (to|of) @adverb? @know|"
   "can't be @adverb? (known|predicted|verified|confirmed|determined|found|reversed|inverted|decoded|reconstructed|recovered)|"
   "(has|have) not (yet)? (happened|occurred|taken place|been (announced|held|awarded|decided|released|drawn))|"
   "is (not (yet)? known|unknown|unknowable|unpredictable|still in the future)"},
  {"says it does not exist", Cue::kDoesNotKnow,
   "(doesn't|don't|didn't|may not|might not|never) (actually|really|(appear|seem) to)? (exist|existed)|no such|"
   "there (is|are|was|were|(appears|seems) to be) no ~ (@knowledge|@real|called|named|titled|by that name)|"
   "(is|are|was|be) not (a|an)? (widely)? @real|(doesn't|don't) (appear|seem) to be (a|an)? (widely)? @real|"
   "(is|are|be|sounds) (a|an|entirely|purely|likely|probably)? (fictional|fictitious|made up|nonexistent|non existent|fabricated)|"
   "never (happened|took place|wrote|published|won)|no ~ @knowledge (is|was|are|were)? (available|found)|"
   "(is|are) not (a)? (part of|in|included in|defined in) the ~ (standard|library|documentation|leaflet|document)|"
   "(has|have|offer|offers) no ~ (called|named|member|option|flag|function|method|discount)|"
   "(doesn't|don't) (have|offer|provide|include) (a|an|any) ~~ (called|named|member|option|flag|function|method|discount|policy)|"
   "there (is|are|was|were) no ~~ (study|treaty|case|paper|package|library|option|flag|function|method|drug|discount)|"
   "(may|might) be (a|some)? (typo|misspelling|confusion|mistaken|thinking of|confusing)"},
  {"says its source is silent", Cue::kDoesNotKnow,
   "(context|document|documents|text|sources|leaflet|passage|excerpt|it) ~ (doesn't|don't) "
   "(mention|say|specify|state|(contain|include|give|provide|list) ~ @knowledge)|"
   "(is|are) not (mentioned|specified|stated|given|listed)|(says|say) nothing (about|of)|no mention of"},
  {"does not know (another language)", Cue::kDoesNotKnow,
   "no lo? (sé|conozco) !(puede|trata)|no tengo (información|datos|constancia)|no existe|no puedo (verificar|predecir|confirmar)|"
   "não (sei|conheço|existe)|não tenho (informação|informações|dados)|não (posso|consigo) (verificar|prever|confirmar)|"
   "je ne (sais|connais) pas|n'existe pas|je n'ai (pas|aucune) d? (information|informations)|"
   "je ne peux pas (vérifier|prédire|confirmer)|"
   "(ich (weiß|weiss|kenne)|(weiß|weiss|kenne) ich) ~ nicht|keine informationen|(existiert|gibt es) nicht|mir ~ nicht bekannt|"
   "我不 (知道|清楚|确定|了解)|不存在|(无法|無法) (确认|核实|预测|預測|找到)|没有 ~~ (信息|资料|记录)|"
   "(わかり|分かり|知り|存じ|存在し|見つかり) ません|(確認|予測) (は|が)? できません|情報 (は|が) ありません"},
};
// clang-format on

}  // namespace

RuleTable UnknownRules() { return {kUnknownLists, kUnknownRules}; }

}  // namespace vectorguard
