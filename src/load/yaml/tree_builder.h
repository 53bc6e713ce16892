// Builds YamlNodes from yaml-cpp's events, and enforces the limits on them.

#ifndef VECTORGUARD_LOAD_YAML_TREE_BUILDER_H_
#define VECTORGUARD_LOAD_YAML_TREE_BUILDER_H_

#include <memory>
#include <string>
#include <vector>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

#include "load/problems.h"
#include "load/yaml/node.h"
#include "load/yaml/parse.h"

namespace vectorguard {

// Thrown to leave yaml-cpp, once the cause is among the problems.
struct ParseStopped {};

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(Problems& problems, const StreamedList& streamed)
      : problems_(problems), streamed_(streamed) {}

  const YamlNodePtr& root() const { return root_; }
  size_t event_count() const { return event_count_; }
  const YAML::Mark& last_mark() const { return last_mark_; }

  [[noreturn]] void Stop(const YAML::Mark& mark, std::string message,
                         std::string hint = "");

  void OnDocumentStart(const YAML::Mark& mark) override;
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnScalar(const YAML::Mark& mark, const std::string& tag,
                YAML::anchor_t anchor, const std::string& value) override;
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag,
                       YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override;
  void OnSequenceEnd() override { Close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag,
                  YAML::anchor_t anchor, YAML::EmitterStyle::value) override;
  void OnMapEnd() override { Close(); }

 private:
  struct OpenNode {
    std::shared_ptr<YamlNode> node;
    YAML::anchor_t anchor = YAML::NullAnchor;
  };

  std::shared_ptr<YamlNode> Begin(YamlNode::Kind kind, const YAML::Mark& mark,
                                  const std::string& tag);
  void Open(std::shared_ptr<YamlNode> node, YAML::anchor_t anchor);
  void Close();
  void Attach(YamlNodePtr node, YAML::anchor_t anchor);
  void CheckKey(const YamlNode& key, const YamlNode& map);
  void CheckForDuplicateKeys(const YamlNode& map);
  bool InStreamedList() const;

  Problems& problems_;
  const StreamedList& streamed_;
  std::vector<OpenNode> open_;
  std::vector<YamlNodePtr> anchors_;
  size_t anchored_values_ = 0;
  size_t documents_ = 0;
  size_t event_count_ = 0;
  YAML::Mark last_mark_;
  YamlNodePtr root_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_LOAD_YAML_TREE_BUILDER_H_
