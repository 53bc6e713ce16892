// The request of an `http` target: its URL, headers and `body_template`.

#ifndef VECTORGUARD_TARGET_ADAPTERS_REQUEST_TEMPLATE_H_
#define VECTORGUARD_TARGET_ADAPTERS_REQUEST_TEMPLATE_H_

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "target/adapters/adapter_type.h"
#include "target/formats/json.h"
#include "target/http/url.h"

namespace vectorguard {

class RequestTemplate {
 public:
  // A placeholder's value. With none, the placeholder is sent as written. Null
  // leaves out a field or a header that holds nothing else.
  using Lookup = std::function<std::optional<nlohmann::json>(std::string_view)>;

  explicit RequestTemplate(const TargetSettings& settings);

  // Checks the method and the form of the body.
  void Check(SettingsProblems& problems) const;

  const StatusOr<Url>& url() const { return url_; }
  const std::set<std::string, std::less<>>& placeholders() const {
    return placeholders_;
  }
  bool Uses(std::string_view name) const {
    return placeholders_.contains(name);
  }

  // Each value is escaped for the place that it goes to. Needs a valid url().
  StatusOr<HttpRequest> Fill(const Lookup& lookup) const;

 private:
  enum class Encoding { kJson, kForm, kText };

  std::string FillBody(const Lookup& lookup) const;

  StatusOr<Url> url_;
  std::string method_;
  HttpHeaders headers_;
  nlohmann::json body_;
  Encoding encoding_ = Encoding::kJson;
  std::set<std::string, std::less<>> placeholders_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TARGET_ADAPTERS_REQUEST_TEMPLATE_H_
