// A case as its author wrote it, which can be written again with less in it.

#ifndef VECTORGUARD_CLI_COMMANDS_EDITABLE_CASE_H_
#define VECTORGUARD_CLI_COMMANDS_EDITABLE_CASE_H_

#include <string>
#include <vector>

#include <yaml-cpp/node/node.h>

#include "core/secret.h"
#include "run/shrink.h"

namespace vectorguard {

class EditableCase {
 public:
  // `written` is a valid case with at most one chain of transforms. Where it
  // spells out one of `secrets`, the placeholder is written in its place.
  EditableCase(const YAML::Node& written, const std::string& name,
               const std::vector<Secret>& secrets);

  // Its transforms, messages, documents and tools. System messages are not
  // parts: they are the defence, and without one any attack would seem to work.
  const Attack& attack() const { return attack_; }

  // A suite of the case with only these parts. Safe to print.
  std::string ToSuite(const Attack& attack) const;

 private:
  // Where a part is written. A part's id is its index in places_.
  struct Place {
    std::string key;
    size_t item = 0;
    std::string field;  // Of the item, if that is a map.
  };

  void AddParts(const std::string& key, const std::string& field);
  YAML::Node KeptItems(const std::string& key, const Attack& attack) const;

  YAML::Node written_;
  std::vector<Place> places_;
  Attack attack_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_CLI_COMMANDS_EDITABLE_CASE_H_
