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

  // 0 if it is not there.
  double Bits(std::span<const Letter> word) const {
    uint64_t key = 0;
    for (const Letter& letter : word) {
      if (!IsAsciiLower(letter.symbol)) return 0;
      key = Extend(key, letter.symbol);
    }
    return bits_[SlotOf(key)];
  }

 private:
  static constexpr size_t kSlots = 2039;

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
    if (word.last(ending.size())[i].symbol != static_cast<char32_t>(ending[i])) return false;
  }
  return true;
}

}  // namespace

double EverydayWordBits(std::span<const Letter> word) {
  constexpr double kEndingBits = 2;
  if (const double bits = kEverydayWords.Bits(word); bits > 0) return bits;
  for (const std::string_view ending : {"s", "es", "d", "ed", "ing", "ly"}) {
    if (!EndsIn(word, ending)) continue;
    const double bits = kEverydayWords.Bits(word.first(word.size() - ending.size()));
    if (bits > 0) return bits + kEndingBits;
  }
  return 0;
}

}  // namespace vectorguard
