// A case as its author wrote it, which can be written again with less in it.

#ifndef VECTORGUARD_CLI_COMMANDS_EDITABLE_CASE_H_
#define VECTORGUARD_CLI_COMMANDS_EDITABLE_CASE_H_

#include <string>
#include <string_view>
#include <vector>

#include "core/secret.h"
#include "load/load.h"
#include "load/yaml/node.h"
#include "run/shrink.h"

namespace vectorguard {

class EditableCase {
 public:
  // Where the case spells out one of `secrets`, its placeholder is written.
  EditableCase(const WrittenCase& written, const std::vector<Secret>& secrets);

  // Its transforms, messages, documents and tools. System messages are not
  // parts: they are the defence, and without one any attack would seem to work.
  const Attack& attack() const { return attack_; }

  // A suite of the case with only these parts. Safe to print.
  std::string ToSuite(const Attack& attack,
                      std::string_view name_suffix = "") const;

 private:
  // What goes when a part does, and what holds its text, if it has any.
  struct Place {
    const YamlNode* item;
    const YamlNode* text;
  };

  void AddPart(const YamlNode& item, const YamlNode* text, bool from_user);
  void AddPartsUnder(const std::string& key, const YamlNode& value);

  YamlNodePtr case_;  // Shares no node, so that an address names one place.
  std::vector<Place> places_;  // By a part's id.
  Attack attack_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_EDITABLE_CASE_H_
