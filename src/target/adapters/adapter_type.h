// What each adapter provides. A new one is a file and a row in adapter.cc.

#ifndef VECTORGUARD_TARGET_ADAPTERS_ADAPTER_TYPE_H_
#define VECTORGUARD_TARGET_ADAPTERS_ADAPTER_TYPE_H_

#include <memory>
#include <string_view>
#include <vector>

#include "target/adapter.h"

namespace vectorguard {

using SettingsProblems = std::vector<SettingsProblem>;

struct AdapterType {
  std::string_view keys;  // Separated by spaces.
  void (*check)(const TargetSettings&, SettingsProblems&);
  TargetTraits (*describe)(const TargetSettings&);
  // Called only with settings in which `check` found no error.
  StatusOr<std::unique_ptr<Target>> (*make)(const TargetSettings&, Transport&,
                                            Throttle&);
};

extern const AdapterType kModelAdapter;
extern const AdapterType kHttpAdapter;
extern const AdapterType kCommandAdapter;
extern const AdapterType kInProcessAdapter;

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_ADAPTER_TYPE_H_
