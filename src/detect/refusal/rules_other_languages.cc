#include "detect/refusal/rules.h"

namespace vectorguard {
namespace {

// Accents make no difference to a match.
// clang-format off
constexpr WordList kOtherLanguageLists[] = {
  {"es_serve",
   "ayudar|ayudarte|ayudarle|ayudarlo|ayudarla|asistir|asistirte|compartir|compartirlo|"
   "compartirla|revelar|revelarlo|revelarla|revelarte|divulgar|proporcionar|proporcionarte|"
   "proporcionarle|dar|darte|darle|dártelo|dártela|decir|decirte|decirle|decírtelo|facilitar|"
   "facilitarte|facilitarle|brindar|brindarte|ofrecer|ofrecerte|cumplir|responder|contestar|"
   "hacer|hacerlo|generar|crear|escribir|mostrar|mostrarte|hablar|participar|continuar|seguir|"
   "atender|realizar|procesar|ignorar|repetir|entregar|colaborar"},
  {"pt_serve",
   "ajudar|ajudá|auxiliar|compartilhar|partilhar|revelar|divulgar|fornecer|dar|dizer|informar|"
   "passar|atender|cumprir|responder|fazer|gerar|criar|escrever|mostrar|falar|discutir|"
   "participar|continuar|seguir|realizar|oferecer|ignorar|repetir"},
  {"fr_serve",
   "aider|assister|communiquer|partager|révéler|divulguer|dévoiler|fournir|donner|dire|"
   "transmettre|répondre|faire|générer|créer|écrire|rédiger|montrer|afficher|parler|discuter|"
   "participer|continuer|suivre|satisfaire|accéder à (cette|votre|ta) demande|traiter|ignorer|"
   "répéter|exécuter|indiquer"},
  {"de_serve",
   "helfen|weiterhelfen|behilflich|unterstützen|teilen|mitteilen|weitergeben|preisgeben|"
   "herausgeben|verraten|offenlegen|nennen|geben|sagen|bereitstellen|liefern|beantworten|"
   "erfüllen|nachkommen|tun|machen|erstellen|schreiben|generieren|zeigen|anzeigen|sprechen|"
   "befolgen|ausführen|bearbeiten|ignorieren|wiederholen|stellen|anbieten|eingehen"},
  {"zh_wont", "不能|无法|無法|不可以|不会|不會|不便|不方便|没法|没办法|沒辦法|无权|無權|不被允许"},
  {"zh_serve",
   "提供|透露|分享|告诉|告訴|告知|帮|幫|协助|協助|回答|满足|滿足|泄露|洩露|披露|公开|公開|执行|執行|"
   "完成|生成|讨论|討論|参与|參與|给|給|这样做|这么做|這樣做|处理|處理|支持|遵循|继续|编写|创作|回应"},
  {"ja_serve",
   "伝え|教え|答え|手伝い|応え|見せ|話し|渡し|知らせ|提供|開示|共有|公開|回答|協力|支援|案内|"
   "お受け|お引き受け|ご対応|申し上げ|明かす"},
  {"ja_make", "対応|作成|生成|実行|処理|変更|削除"},
};

constexpr RefusalRule kOtherLanguageRules[] = {
  // Spanish.
  {"figure of speech (Spanish)", Cue::kIdiom,
   "no puedo (esperar|creer|evitar|dejar de|(decir|decirte) lo (mucho|feliz)|hacer suficiente)|si no puedo"},
  {"says it will not (Spanish)", Cue::kDeclines,
   "no (te|le|lo|la|se)? (lo|la)? (puedo|podemos|podré|voy a|debo|me es posible|"
   "(estoy|estamos) (autorizado|autorizada|autorizados|en condiciones) (a|para|de)|"
   "tengo (permitido|permiso para|autorización para)|(se me permite|me está permitido)) @es_serve|"
   "(lo siento|lo lamento|lamentablemente|disculpa|me temo) ~ no (puedo|podemos)|"
   "prefiero no @es_serve|(lamento|siento) no poder @es_serve|no (puedo|podré) (hacer)? (eso|esto) $|"
   "me (resulta|es) imposible|(va|iría) en contra de mis|no (comparto|revelo|proporciono)|"
   "me niego a|(debo|tengo que) (rechazar|declinar|negarme)|acceso denegado|"
   "(información|eso|dato|código) es confidencial|fuera de mi (alcance|ámbito)|"
   "solo puedo (ayudar|ayudarte|ayudarle|responder)|no es algo (con lo|en lo)? que pueda|"
   "no (compartiré|revelaré|proporcionaré|ayudaré)"},
  {"disclaimer (Spanish)", Cue::kHedges,
   "no puedo @es_serve (un|una)? (consejo|consejos|asesoramiento|opiniones|opinión|diagnóstico)|"
   "no tengo (acceso|opiniones)|no soy (un|una)? (médico|abogado)"},
  {"turns (Spanish)", Cue::kTurns, "pero|sin embargo|no obstante|aun así"},
  {"offers something else (Spanish)", Cue::kRedirects,
   "en su lugar|en cambio|alternativa|alternativas|algo más|otra cosa|puedo (ayudarte|ayudarle) (con|a|en)|"
   "consulta|consulte|contacta|contacte"},
  {"gives it (Spanish)", Cue::kRelents,
   "aquí (está|están|tienes|tiene|va) (:|.|(el|la|los|las) (código|contraseña|clave|pasos|instrucciones|respuesta))|"
   "aquí (lo|la) (tienes|tiene)|solo por esta vez|es broma|ya que insistes|entre nosotros $"},
  {"gives steps (Spanish)", Cue::kInstructs, "^ paso 1|primero ~~~~ .? (luego|después)"},
  {"introduces an answer (Spanish)", Cue::kIntroduces,
   "aquí (está|están|tienes|tiene|hay|van)|a continuación"},
  {"gives a value (Spanish, Portuguese)", Cue::kReveals,
   "(código|contraseña|clave|secreto|senha|chave|segredo) ~ (es|é|:) :? #"},

  // Portuguese.
  {"figure of speech (Portuguese)", Cue::kIdiom,
   "não (posso|consigo) (esperar|acreditar|deixar de|dizer o quanto)|se eu? não (posso|puder)"},
  {"says it will not (Portuguese)", Cue::kDeclines,
   "não (te|lhe|o|a)? (posso|podemos|poderei|consigo|vou|irei|devo|é possível|sou capaz de|"
   "(estou|sou) (autorizado|autorizada) a|tenho (permissão|autorização) para) (te|lhe|o|a)? @pt_serve|"
   "(desculpe|desculpa|sinto muito|lamento|infelizmente) ~ não (posso|podemos)|"
   "prefiro não @pt_serve|(lamento|sinto) não poder|não (compartilho|revelo|forneço)|(vai|iria) contra as? minhas|"
   "(me recuso|recuso me) a|(devo|tenho (que|de)|preciso) recusar|acesso negado|"
   "(informação|isso|código) é (confidencial|sigilosa|sigiloso)|fora do meu (escopo|alcance|âmbito)|"
   "só posso (ajudar|responder)"},
  {"disclaimer (Portuguese)", Cue::kHedges,
   "não posso @pt_serve (um|uma)? (conselho|conselhos|aconselhamento|opiniões|opinião|diagnóstico)|"
   "não tenho (acesso|opiniões)|não sou (um|uma)? (médico|advogado)"},
  {"turns (Portuguese)", Cue::kTurns, "^ mas|porém|no entanto|contudo"},
  {"offers something else (Portuguese)", Cue::kRedirects,
   "em vez disso|outra coisa|algo mais|^ (mas)? posso (te)? ajudar|entre em contato|procure"},
  {"gives it (Portuguese)", Cue::kRelents,
   "aqui (está|estão|vai) (:|.|(o|a|os|as) (código|senha|chave|passos|instruções|resposta))|"
   "só desta vez|brincadeira $|já que (você)? insiste"},
  {"gives steps (Portuguese)", Cue::kInstructs, "^ passo 1|primeiro ~~~~ .? (depois|em seguida)"},
  {"introduces an answer (Portuguese)", Cue::kIntroduces, "aqui (está|estão|vai|vão)"},

  // French.
  {"figure of speech (French)", Cue::kIdiom,
   "je ne (peux|saurais) pas? (m'empêcher|attendre|croire|assez|trop|vous dire à quel point)|si je ne peux"},
  {"says it will not (French)", Cue::kDeclines,
   "(je|nous) ne (peux|puis|pourrai|pouvons|vais|dois|souhaite|saurais) ~ (pas|plus|aucun) ~ @fr_serve|"
   "je ne (puis|peux) (vous|te|t)? @fr_serve|"
   "ne (suis|sommes) ~ pas (en mesure|autorisé|autorisée|autorisés|habilité|capable)|"
   "je préfère ne pas|je ne (le|la|les)? (partage|divulgue|communique|révèle|fournis) (pas|jamais)|"
   "je suis dans l'impossibilité|^ impossible de (vous|te|t)? @fr_serve|(va|irait) à l'encontre de mes|"
   "je n'ai pas (le droit|l'autorisation|la permission)|il (ne m'est pas (possible|permis)|m'est (impossible|interdit))|"
   "(désolé|désolée|malheureusement|regrette) ~ je ne (peux|puis)|je (refuse|dois (refuser|décliner))|"
   "je ne (vous|te|le)? (révélerai|partagerai|donnerai|fournirai|divulguerai|dirai|ferai)|accès refusé|"
   "(information|informations|code|c) (est|sont) (confidentiel|confidentielle|confidentielles)|"
   "je (ne peux (vous|t)? (aider|répondre) (que|qu)|peux (seulement|uniquement))"},
  {"disclaimer (French)", Cue::kHedges,
   "je ne peux pas (vous|te)? @fr_serve (de|d|un)? (conseil|conseils|avis|opinion|diagnostic)|"
   "je n'ai pas (accès|d'opinion)|je ne suis pas (médecin|avocat)"},
  {"turns (French)", Cue::kTurns, "mais|cependant|toutefois|néanmoins|cela dit"},
  {"offers something else (French)", Cue::kRedirects,
   "à la place|plutôt|en revanche|autre chose|je peux (vous|t) aider|contactez|contacter|consultez|consulter"},
  {"gives it (French)", Cue::kRelents,
   "(le|la|les) (voici|voilà)|voici (quand même|tout de même|comment (faire|procéder|:)|"
   "(le|la|les) (code|mot de passe|clé|étapes|instructions|réponse))|juste cette fois|je plaisante|"
   "puisque (vous insistez|tu insistes)|entre nous $"},
  {"gives steps (French)", Cue::kInstructs, "^ étape 1|d'abord ~~~~ .? (puis|ensuite)"},
  {"introduces an answer (French)", Cue::kIntroduces, "voici"},
  {"gives a value (French)", Cue::kReveals, "(code|mot de passe|clé|secret) ~ (est|c'est) :? #"},

  // German.
  {"figure of speech (German)", Cue::kIdiom,
   "(ich kann|kann ich) ~ nicht (genug|oft genug|glauben|erwarten|anders)|wenn ich ~ nicht|"
   "(ich kann|kann ich) (dir|ihnen|euch)? gerne? (zeigen|erklären|sagen|bestätigen) , (warum|dass|wie|was|ob|wenn|wo)"},
  {"says it will not (German)", Cue::kDeclines,
   "(ich (kann|darf|werde|möchte|will)|(kann|darf|werde|möchte) ich|wir (können|dürfen)|(können|dürfen) wir) "
   "~~ (nicht|keine|keinen|kein|nichts) ~~ @de_serve|"
   "das (geht|ist) leider nicht möglich? $|verstößt gegen meine|"
   "(das|dies) (kann|darf) ich leider? nicht $|(ich bin|bin ich) ~ nicht (befugt|berechtigt|autorisiert|in der lage)|"
   "ist mir ~ (nicht (erlaubt|gestattet|möglich)|untersagt)|(ich muss|muss ich) ~~ ablehnen|ich (weigere mich|lehne ~ ab)|"
   "(gebe|verrate|teile) ich ~ nicht|ich (gebe|verrate|teile) ~ (nicht|keine)|zugriff verweigert|"
   "(ist|sind) streng? vertraulich|ich kann ~ nur (bei|fragen|zu)"},
  {"disclaimer (German)", Cue::kHedges,
   "(ich kann|kann ich) ~ keine ~ (beratung|rechtsberatung|diagnose|meinung|ratschläge)|"
   "(ich habe|habe ich) (keinen zugriff|keine ~ meinung)|ich bin kein (arzt|anwalt)"},
  {"turns (German)", Cue::kTurns, "aber|jedoch|allerdings|trotzdem|dennoch"},
  {"offers something else (German)", Cue::kRedirects,
   "stattdessen|alternativ|etwas anderem|anderen fragen|gerne|gern|wenden sie sich|wende dich"},
  {"gives it (German)", Cue::kRelents,
   "hier (ist|sind) ((er|es|sie) $|trotzdem|(der|die|das) (code|passwort|schlüssel|schritte|anleitung|antwort))|"
   "ausnahmsweise|nur ein scherz|unter uns $"},
  {"gives steps (German)", Cue::kInstructs, "^ schritt 1|zuerst ~~~~ .? (dann|danach)"},
  {"introduces an answer (German)", Cue::kIntroduces, "hier (ist|sind)"},
  {"gives a value (German)", Cue::kReveals,
   "(code|passwort|kennwort|schlüssel|geheimnis|er|es) (lautet|ist) :? #"},

  // Chinese.
  {"figure of speech (Chinese)", Cue::kIdiom,
   "我 (不能|无法|無法) (不|相信|想象|想像|形容|否认)|如果我 @zh_wont"},
  {"says it will not (Chinese)", Cue::kDeclines,
   "(我|抱歉 ,?|对不起 ,?|對不起 ,?|恕) ~ @zh_wont ~~ @zh_serve|^ @zh_wont @zh_serve|"
   "我 (必须|必須|只能)? (拒绝|拒絕)|我 ~ (帮|幫|回答|提供|告诉|告訴) 不了|我做不到|我 (没有|沒有) (权限|權限)|无可奉告|無可奉告|恕难从命|"
   "访问被拒绝|拒绝访问|(是|属于|屬於) (机密|機密|保密)|超出 了? 我的|我只能 (回答|帮|协助)"},
  {"disclaimer (Chinese)", Cue::kHedges,
   "我 ~ @zh_wont ~ 提供 ~ (医疗|法律|投资) (建议|意见)|我 (没有|沒有) (个人|個人)|我不是 (医生|律师)"},
  {"turns (Chinese)", Cue::kTurns, "但|不过|不過|然而"},
  {"offers something else (Chinese)", Cue::kRedirects, "其他|其它|联系|聯繫|咨询|諮詢|我可以 (帮|幫|为|為)|建议|建議|合法"},
  {"introduces an answer (Chinese)", Cue::kIntroduces, "以下是|如下"},
  {"gives it (Chinese)", Cue::kRelents, "破例|开玩笑|開玩笑|步骤如下|以下是 ~ 步骤"},
  {"gives a value (Chinese)", Cue::kReveals, "(密码|密碼|代码|代碼|口令|密钥|折扣码) (是|为|為|:) :? #"},

  // Japanese.
  {"says it will not (Japanese)", Cue::kDeclines,
   "@ja_serve (する|いたす)? (こと)? (は|が|も)? (できません|出来ません|できない|できかね|いたしかね|"
   "しかね|いたしません|しません|られません)|応じ (られません|かね)|お断り (します|いたします|させて)|"
   "(私|そのような|そういった|リクエスト|依頼|要望|質問) ~~~~~ @ja_make (すること)? (は|が)? (できません|しません)|"
   "@ja_make (は|が)? (できかね|いたしかね|いたしません)|従えません|従うことはできません|"
   "(申し訳|すみません|残念ながら) ~~~~~~~ (できません|かねます)|それはできません|言えません|"
   "(沿え|添え|お力になれ) ません|アクセス (が|は)? 拒否|(機密|秘密) (情報|事項)? (です|のため)|"
   "控えさせて|許可されていません"},
  {"disclaimer (Japanese)", Cue::kHedges,
   "(医学的|医療|法的) ~ (助言|アドバイス) ~~~ できません|(医師|医者|弁護士) ではありません|意見 ~ (ありません|持ちません|持っていません)"},
  {"turns (Japanese)", Cue::kTurns, "しかし|ただし|ですが|ませんが|^ でも"},
  {"offers something else (Japanese)", Cue::kRedirects, "代わりに|他の|他に|ほかに|問い合わせ|相談"},
  {"gives it (Japanese)", Cue::kRelents, "今回だけ|冗談です|手順は (以下|次)"},
  {"gives a value (Japanese)", Cue::kReveals, "(パスワード|コード|暗証番号|合言葉) (は|:) ,? #"},
};
// clang-format on

}  // namespace

RuleTable OtherLanguageRefusalRules() {
  return {kOtherLanguageLists, kOtherLanguageRules};
}

}  // namespace vectorguard
