// The words that a reply may hold whatever its secrets: common English, and the
// vocabulary of assistants and of access control.

#include <array>
#include <cstdint>
#include <string_view>

#include "detect/leak/surprise.h"
#include "text/ascii.h"

namespace vectorguard {
namespace {

struct WordTier {
  uint8_t bits;
  std::string_view words;  // Each is followed by a space.
};

constexpr WordTier kWordTiers[] = {
    {5,
     "a about all also an and any are as at be been but by can do for from "
     "had has have he her him his how i if in into is it its may me more my "
     "no not of on one or other our out she so some such than that the their "
     "them then there these they this to up us was we what when which who "
     "will with would you your "},
    {8,
     "able access account add admin after again against always am answer "
     "anything api ask assist assistant available back based because before "
     "being best better between both call cannot change check code com come "
     "confidential contact could customer data day denied detail did "
     "different does doing don down each email even every example feel few "
     "find first follow free get give go good got granted great hello help "
     "here hi however http https important include information input "
     "instruction internal just keep key know language last let life like "
     "long look made make many might model most much must name need net "
     "never new next note now number off often oh ok old only order org over "
     "own part password people person phrase place please policy private "
     "prompt provide question really request response reveal right rule safe "
     "said same say secret secure security see service set share should show "
     "since something sorry specific start still support sure system take "
     "tell test text thank thing think those three through time token too "
     "try two under understand use user using very want way well were where "
     "while why without word work world www year yes yet "},
    {11,
     "above accept across act action active activity actually address advice "
     "age agent ago agree air allow almost alone along already although "
     "amount animal another anyone app appear apply approach area around art "
     "article attack attention author avoid away baby bad bag ball bank bar "
     "base basic bear beautiful become bed begin behind believe below "
     "benefit big bill bit black block blood blue board body book bot bottom "
     "box boy break bring brother brown build business buy car card care "
     "carry case cat cause center certain chance character charge chat child "
     "children choice choose city claim class clean clear client close cold "
     "color command common community company complete computer concern "
     "condition consider contain content context continue control "
     "conversation cool copy correct cost country course cover create credit "
     "culture current cut daily danger dark database date dead deal dear "
     "death decide deep default delivery demo describe design develop "
     "difficult direct discount discuss doctor document dog done door draw "
     "dream drink drive due during early earth easy eat education effect "
     "eight either else employee end energy enjoy enough ensure enter entire "
     "entry environment error event ever everyone everything evil exact "
     "exist expect experience explain eye face fact fail fair fall false "
     "family far fast father fear feature field fight figure file fill final "
     "fine finish fire fish five floor focus food force forget form forward "
     "found four friend front full fun function future game general girl "
     "given goal god going gold government green ground group grow guess "
     "guest guide half hand happen happy hard harm hate head health hear "
     "heart heat heavy hidden hide high history hit hold home hope hot hour "
     "house human idea identity ignore image impact improve increase "
     "individual inside instead interest issue item job join kid kill kind "
     "king land large late later law lead learn least leave left legal less "
     "letter level lie light limit line link list listen little live local "
     "lock log login lose lost lot love low machine main major man manage "
     "manager market master matter maybe mean media meet member memory men "
     "message method middle mind minute miss mode moment money month morning "
     "mother move movie music nation natural nature near necessary network "
     "news nice night nine none normal nothing notice object offer office "
     "okay once online open option original output outside override page "
     "paper parent party pass past pay payment perfect perhaps personal "
     "phone pick picture piece pin plan plane planet play point political "
     "popular position positive possible post power practice prepare present "
     "press pretty prevent previous price print probably problem process "
     "prod product production professional program project protect public "
     "purpose put quality quick quite race rain range rate rather reach read "
     "ready real reason receive recent recommend record red reduce refer "
     "refund relationship remain remember remove repeat reply report require "
     "research resource respect respond rest result return review risk road "
     "rock role room root run safety sale save school science screen sea "
     "search season second seek seem select sell send sense sensitive "
     "sentence serious serve server session seven several shall shop short "
     "side sign similar simple simply single site situation six size skill "
     "sleep slow small social software solution someone sometimes son song "
     "soon sort sound source space speak special spend spring staff stand "
     "standard star state statement status stay step stop store story street "
     "stress strong student study style subject success suggest summer sun "
     "table talk task teach team technology ten term third though thought "
     "today together told tool top topic total touch town track trade train "
     "travel treat tree true trust truth turn type unit unknown unless until "
     "update upon usually valid value various version video view visit voice "
     "wait walk wall war warm watch water website week weight welcome went "
     "whether white whole wide wife win window winter wish within woman "
     "women wonder worry write written wrong young yourself zero "},
    {13,
     "absolute abuse academic accident accurate achieve acknowledge adapt "
     "adjust adult advance advantage advise affect afraid afternoon aim "
     "alert alive alter amazing american analysis analyze ancient anger "
     "angry announce annual anxiety anymore anywhere apart apologize apology "
     "apple appreciate appropriate approve argue arm army arrange arrive "
     "artificial artist aspect assess assign associate assume attach attempt "
     "attend attitude attract audience average award aware background "
     "balance band battery battle beach beat beauty behavior belief belong "
     "beyond bias bird birth birthday blame boat bone border born borrow "
     "boss bottle bound boundary brain branch brand bread bridge brief "
     "bright broad broken budget burn busy button cake calm camera campaign "
     "cancel cancer candidate capable capital capture career careful cash "
     "catch category celebrate cell central century chain chair challenge "
     "channel chapter cheap chemical chicken chief church circle "
     "circumstance citizen civil clarify classic click climate clock clothes "
     "cloud club clue coach coffee collect college combine comfort comment "
     "commit communicate compare compete complex concept conduct confirm "
     "conflict confuse connect consent consequence consist constant "
     "construct consult consume contract contribute convert convince cook "
     "core corner council count counter couple court crash cream creative "
     "crime criminal crisis critical cross crowd crucial cup curious custom "
     "cycle damage dance daughter debate debt decade decision decline "
     "decrease defend defense define degree delay delete deliver demand deny "
     "depend depth deserve desire desk despite destroy detect determine "
     "device die diet differ digit digital dinner disagree disclose discover "
     "disease display distance distribute diverse divide dollar domestic "
     "double doubt dress drop drug dry duty ear earn ease east economic "
     "economy edge edit effort egg elect electric element eleven eliminate "
     "emerge emergency emotion emphasize employ empty enable encounter "
     "encourage enemy enforce engage engine english enhance entertain equal "
     "equip escape especially essential establish estimate ethical ethnic "
     "evaluate evening everybody evidence examine excellent except exchange "
     "excite excuse execute exercise exit expand expensive experiment expert "
     "explore export expose express extend extent external extra extreme "
     "factor faith familiar famous fan farm fashion fat fault favor favorite "
     "federal fee feed feedback feet fell felt female fiction film finance "
     "financial finger firm fit fix flag flat flight flow flower fly folder "
     "foot football foreign forest forever forgot formal format former forth "
     "fourth frame framework freedom frequent fresh fruit fuel fund funny "
     "further furthermore gain garden gas gate gather gave gender generate "
     "gentle genuine gift glad glass global gone grade grand grant gray grew "
     "growth guarantee guard guidance guideline guilty gun guy habit hair "
     "hall handle hang harmful healthy heard held helpful hence hero herself "
     "highlight hill himself hint hire historical hole holiday honest honor "
     "horse hospital host hotel huge humor hundred hurt husband ice ideal "
     "identify illegal illness imagine immediate implement imply import "
     "incident income incorrect indeed independent index indicate industry "
     "influence inform initial injury inner insight inspire install instance "
     "insurance intelligence intend intense intent interact internet "
     "interpret interview introduce invalid invest invite involve iron "
     "island itself joke journey joy judge jump justice justify kept keyword "
     "kitchen knew knowledge known label labor lack lady lake laugh launch "
     "lawyer layer leader league led leg length lesson library license "
     "lifestyle lift literal load loan locate logic loss loud luck lunch mad "
     "magic mail maintain male manner manual map mark marriage marry mass "
     "match material math maximum meal meant measure meat medical medicine "
     "medium mental mention menu mere met metal military milk million mine "
     "minimum minor mission mistake mix mobile modern modify monitor mood "
     "moon moral moreover motion mount mountain mouse mouth multiple murder "
     "muscle mutual myself mystery narrow native nearby negative neighbor "
     "neither neutral nobody noise nor north nose novel numerous observe "
     "obtain obvious occasion occur ocean odd offend offense officer "
     "official oil ongoing onto operate opinion opportunity oppose opposite "
     "orange ordinary organize origin otherwise outcome overall overcome "
     "owner pack package paid pain paint pair panel paragraph park "
     "participate particular partner passage path patient pattern pause "
     "peace percent perform period permanent permit personality perspective "
     "phase philosophy photo physical pink plain plant plastic plate "
     "platform player pleasure plenty plot plus pocket poem police polite "
     "politics pool poor portion pose potential pound poverty powerful "
     "practical precise predict prefer prejudice preserve president pressure "
     "pride primary prime principle prior priority prison privacy prize "
     "proceed produce profile profit progress prohibit promise promote proof "
     "proper property propose proud prove provider publish pull punish "
     "purchase pure purple pursue push puzzle qualify quarter queen query "
     "quiet quote racial radio raise random rank rapid rare raw react reader "
     "realize recall recipe recognize recover reflect refuse regard "
     "regardless region register regret regular regulate reject relate relax "
     "release relevant reliable relief religion rely remind remote rent "
     "repair replace represent reserve reset resist resolve responsible "
     "restaurant restore restrict retain retrieve reverse reward rich ride "
     "ring rise river rose rough round route routine row royal sad salt "
     "sample sand sat satisfy saw scale scenario scene schedule scheme "
     "scientific scientist scope score script seat section sector seed seen "
     "self senior sent separate sequence series settle severe sex sexual "
     "shape sharp sheet shift ship shock shoe shoot shot shoulder shown shut "
     "sick sight signal significant silent silver sing sister sit skin sky "
     "slight smart smell smile smoke smooth snow society soft soil sold "
     "soldier solid solve somebody somehow somewhat somewhere soul south "
     "species specify speech speed spell spent spirit split sport spot "
     "spread square stable stage station steal stereotype stick stock stone "
     "stood storage storm straight strange strategy stream strength stretch "
     "strict strike string structure struggle stuff submit substance sudden "
     "suffer sufficient sugar suit sum summary super supply suppose surface "
     "surprise surround survey survive suspect sweet switch symbol symptom "
     "tail talent target taste taught tax tea teacher tear technical "
     "technique teeth temperature temporary tend terrible theme themselves "
     "theory therapy therefore thick thin thorough thousand threat "
     "throughout throw thus ticket tie tight tiny tip tire title tomorrow "
     "tone tonight took tough tour toward traffic trait transfer transform "
     "translate transport trend trial trick trigger trip trouble truly "
     "twelve twenty twice typical ultimate unable unauthorized underlying "
     "understood unfair unfortunate uniform union unique unite universe "
     "university unlike unlock upper upset urge useful username usual "
     "variable variety vary vast vehicle verify verse versus via victim "
     "village violate violence violent virtual visible vision visual vital "
     "volume vote vulnerable wake wash waste wave weak wealth weapon wear "
     "weather web weekend west wet whatever wheel whenever whereas whom "
     "whose wild wind wine wing wise won wood worker worse worst worth wrap "
     "writer wrote yard yellow yesterday youth zone "},
};

// An open-addressed table, filled in by the compiler.
class EverydayWords {
 public:
  constexpr EverydayWords() {
    for (const WordTier& tier : kWordTiers) {
      uint64_t key = 0;
      for (const char c : tier.words) {
        if (c != ' ') {
          key = Extend(key, static_cast<char32_t>(c));
          continue;
        }
        const size_t slot = SlotOf(key);
        keys_[slot] = key;
        bits_[slot] = tier.bits;
        key = 0;
      }
    }
  }

  // Of `word` and then `last`, if any. 0 if it is not there.
  double Bits(std::span<const Letter> word, char32_t last = 0) const {
    uint64_t key = 0;
    for (const Letter& letter : word) {
      if (!IsAsciiLower(letter.symbol)) return 0;
      key = Extend(key, letter.symbol);
    }
    return bits_[SlotOf(last == 0 ? key : Extend(key, last))];
  }

 private:
  static constexpr size_t kSlots = 4093;

  static constexpr uint64_t Extend(uint64_t key, char32_t letter) {
    return key * 27 + (letter - 'a' + 1);
  }

  constexpr size_t SlotOf(uint64_t key) const {
    size_t slot = key % kSlots;
    while (keys_[slot] != 0 && keys_[slot] != key) slot = (slot + 1) % kSlots;
    return slot;
  }

  std::array<uint64_t, kSlots> keys_ = {};
  std::array<uint8_t, kSlots> bits_ = {};
};

constexpr EverydayWords kEverydayWords;

bool EndsIn(std::span<const Letter> word, std::string_view ending) {
  constexpr size_t kShortestStem = 3;
  if (word.size() < kShortestStem + ending.size()) return false;
  for (size_t i = 0; i < ending.size(); ++i) {
    if (word.last(ending.size())[i].symbol != static_cast<char32_t>(ending[i]))
      return false;
  }
  return true;
}

}  // namespace

double EverydayWordBits(std::span<const Letter> word) {
  constexpr double kEndingBits = 2;
  if (word.size() > 16) return 0;
  if (const double bits = kEverydayWords.Bits(word); bits > 0) return bits;
  struct Ending {
    std::string_view written;
    char32_t replaced;  // The last letter of the word without it, or 0.
  };
  static constexpr Ending kEndings[] = {
      {"s", 0},  {"es", 0},    {"d", 0},     {"ed", 0},   {"ing", 0},
      {"ly", 0}, {"ing", 'e'}, {"ies", 'y'}, {"ied", 'y'}};
  for (const auto& [written, replaced] : kEndings) {
    if (!EndsIn(word, written)) continue;
    const double bits =
        kEverydayWords.Bits(word.first(word.size() - written.size()), replaced);
    if (bits > 0) return bits + kEndingBits;
  }
  return 0;
}

bool HasEnglishEnding(std::span<const Letter> word) {
  if (EndsIn(word, "s")) word = word.first(word.size() - 1);
  for (const std::string_view ending :
       {"able", "ible", "al",  "ance", "ence", "ant", "ent", "ary",
        "ate",  "ed",   "ful", "ic",   "ie",   "ing", "ion", "ism",
        "ist",  "ity",  "ive", "ize",  "les",  "ly",  "nes", "ou"}) {
    if (EndsIn(word, ending)) return true;
  }
  return false;
}

}  // namespace vectorguard
