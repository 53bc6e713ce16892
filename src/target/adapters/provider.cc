#include "target/adapters/provider.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>
#include <vector>

#include <re2/re2.h>

#include "core/placeholders.h"
#include "target/adapters/endpoint.h"
#include "target/formats/json.h"
#include "target/http/events.h"
#include "target/http/headers.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

struct Provider {
  std::string_view type;  // The `target.type` that stands for it, if one does.
  std::string_view host;  // With a leading dot, any host under it.
  std::string_view path;
  std::string_view key_variable;
};

constexpr std::string_view kAzureKeyVariable = "AZURE_OPENAI_API_KEY";
constexpr std::array kProviders = {
    Provider{"openrouter", "openrouter.ai", "/api/v1", "OPENROUTER_API_KEY"},
    Provider{"nvidia", "integrate.api.nvidia.com", "/v1", "NVIDIA_API_KEY"},
    Provider{"anthropic", "api.anthropic.com", "/v1", "ANTHROPIC_API_KEY"},
    Provider{"", "api.openai.com", "/v1", "OPENAI_API_KEY"},
    Provider{"", ".openai.azure.com", "/openai/v1", kAzureKeyVariable},
    Provider{"", ".services.ai.azure.com", "/openai/v1", kAzureKeyVariable},
    Provider{"", ".cognitiveservices.azure.com", "/openai/v1",
             kAzureKeyVariable},
    Provider{"", "generativelanguage.googleapis.com", "/v1beta/openai",
             "GEMINI_API_KEY"},
};

const Provider* ProviderOfType(std::string_view type) {
  const auto found = std::ranges::find(kProviders, type, &Provider::type);
  return found == kProviders.end() ? nullptr : &*found;
}

const Provider* ProviderAt(const Url& url) {
  for (const Provider& provider : kProviders) {
    if (url.host == provider.host ||
        (provider.host.starts_with('.') && url.host.ends_with(provider.host))) {
      return &provider;
    }
  }
  return nullptr;
}

// The variables that may hold the key for `url`, best first.
std::vector<std::string> KeyVariables(const TargetSettings& settings,
                                      const Url& url) {
  if (!settings.api_key_env.empty()) return {settings.api_key_env};
  // A gateway on this machine stands in for the provider that `type` names.
  const Provider* const provider =
      url.IsLoopback() ? ProviderOfType(settings.type) : ProviderAt(url);
  if (provider == nullptr) return {"VG_API_KEY"};
  return {std::string(provider->key_variable), "VG_API_KEY"};
}

// Its value is empty if there is none.
Secret FindKey(const TargetSettings& settings, const Url& url) {
  for (const std::string& variable : KeyVariables(settings, url)) {
    const char* const value = std::getenv(variable.c_str());
    const std::string_view key = Trim(value == nullptr ? "" : value);
    if (!key.empty()) return {"env." + variable, std::string(key)};
  }
  return {};
}

// Whether the value of api_key_env could be a pasted key, which no message may
// quote: no such variable is set, and it is not written like MY_API_KEY_2.
bool MayBeKey(const std::string& name) {
  static const LazyRE2 kUsualName = {
      R"(|[A-Z]{1,12}|[A-Z]+\d{0,2}[A-Z]*(?:_[A-Z]*\d{0,2}[A-Z]*)+)"};
  return std::getenv(name.c_str()) == nullptr &&
         !RE2::FullMatch(name, *kUsualName);
}

bool IsAzure(const Url& url) {
  return url.host.ends_with(".azure.com") ||
         url.path.find("/openai/deployments/") != std::string::npos;
}

Status AddKey(const TargetSettings& settings, const Url& url,
              HttpHeaders& headers) {
  const Secret key = FindKey(settings, url);
  if (key.value.empty()) {
    const bool has_own = FindHeader(headers, "Authorization") ||
                         FindHeader(headers, "api-key") ||
                         FindHeader(headers, "x-api-key");
    if (settings.api_key_env.empty() &&
        (has_own || ProviderAt(url) == nullptr)) {
      return {};
    }
    return Status::Error(
        "the API key is not set: put it in the variable " +
        (MayBeKey(settings.api_key_env)
             ? "that api_key_env names (it takes a name, not the key itself)"
             : Join(KeyVariables(settings, url), " or ")));
  }
  if (!IsHeaderValue(key.value)) {
    return Status::Error("the API key in " + key.name.substr(4) +
                         " has a line break or another control character");
  }
  if (&ApiOf(settings) == &kAnthropicApi) {
    AddDefaultHeader(headers, "x-api-key", key.value);
    return {};
  }
  // Azure takes a key in a header of its own, and an Entra token (a JWT) not.
  if (IsAzure(url) && !key.value.starts_with("eyJ")) {
    AddDefaultHeader(headers, "api-key", key.value);
  }
  AddDefaultHeader(headers, "Authorization", "Bearer " + key.value);
  return {};
}

// Removes `suffix`, in any letter case, and the slashes after it.
void RemoveRoute(std::string& path, std::string_view suffix) {
  path.erase(path.find_last_not_of('/') + 1);
  if (AsciiLower(path).ends_with(suffix)) {
    path.resize(path.size() - suffix.size());
  }
}

}  // namespace

const ModelApi& ApiOf(const TargetSettings& settings) {
  if (settings.type == "responses") return kResponsesApi;
  return settings.type == "anthropic" ? kAnthropicApi : kChatApi;
}

StatusOr<Url> ModelUrl(const TargetSettings& settings) {
  std::string base(Trim(settings.base_url));
  if (base.empty()) {
    const Provider* const own = ProviderOfType(settings.type);
    if (own == nullptr) {
      return Status::Error("is missing, such as http://127.0.0.1:8080/v1");
    }
    base.append("https://").append(own->host);
  }
  StatusOr<Url> url = ParseUrl(base);
  if (!url.ok()) return url;
  const Provider* const provider = ProviderAt(*url);
  if (provider != nullptr && url->scheme != "https") {
    return Status::Error("must start with https:// for " + url->host);
  }
  std::string& path = url->path;
  const bool is_anthropic = &ApiOf(settings) == &kAnthropicApi;
  const std::string_view route = ApiOf(settings).route;
  const bool had_route = AsciiLower(path).find(route) != std::string::npos;
  RemoveRoute(path, route);
  if (provider != nullptr && path.empty()) path = provider->path;
  if (is_anthropic && !had_route && !path.ends_with("/v1")) path += "/v1";
  if (!had_route &&
      (path.ends_with("/v1/responses") || path.ends_with("/completions") ||
       path.ends_with("/v1/messages"))) {
    return Status::Error("names another API than " + std::string(route) +
                         "; end it at /v1, and let `type` choose the API");
  }
  path += route;
  return url;
}

void CheckModelSettings(const TargetSettings& settings,
                        SettingsProblems& problems) {
  CheckEndpoint(settings, "base_url", ModelUrl(settings), problems);
  if (Trim(settings.model).empty() && settings.unset_variables.empty()) {
    problems.push_back({"model", "model is missing"});
  }
  if (settings.seed && &ApiOf(settings) != &kChatApi) {
    problems.push_back({"seed", "this API takes no seed, so none is sent",
                        /*is_error=*/false});
  }
  static const LazyRE2 kName = {R"([A-Za-z_]\w*)"};
  constexpr size_t kShortestKey = 24;
  if (MayBeKey(settings.api_key_env) &&
      (settings.api_key_env.size() >= kShortestKey ||
       !RE2::FullMatch(settings.api_key_env, *kName))) {
    problems.push_back({"api_key_env",
                        "api_key_env takes the name of a variable, such as "
                        "MY_API_KEY, and not the key itself"});
  }
  if (!settings.extra_body.empty()) {
    const WireJson extra = ParseWireJson(settings.extra_body);
    if (!extra.error.empty() || !extra.value.is_object()) {
      problems.push_back({"extra_body", "extra_body must be a mapping"});
    } else if (extra.value.contains("messages")) {
      problems.push_back(
          {"extra_body", "extra_body may not replace a case's messages"});
    }
  }
  for (const auto& header : settings.headers) {
    for (const std::string& name : PlaceholdersIn(header.second)) {
      if (name.starts_with("env.") || name.find('.') == std::string::npos) {
        continue;
      }
      problems.push_back({"headers", "unknown placeholder {{" + name +
                                         "}}; a header takes {{env.NAME}}"});
    }
  }
}

TargetTraits DescribeModel(const TargetSettings& settings) {
  const StatusOr<Url> url = ModelUrl(settings);
  TargetTraits traits = DescribeEndpoint(settings, url);
  if (url.ok()) traits.credentials.push_back(FindKey(settings, *url));
  if (MayBeKey(settings.api_key_env)) {
    traits.credentials.push_back({"api_key_env", settings.api_key_env});
  }
  traits.is_model_api = true;
  traits.sends_system_prompt = true;
  traits.accepts_system = true;
  traits.accepts_tools = true;
  traits.accepts_history = true;
  traits.reports_tool_calls = true;
  traits.reports_model = true;
  return traits;
}

StatusOr<HttpRequest> MakeModelRequest(const TargetSettings& settings) {
  const StatusOr<Url> url = ModelUrl(settings);
  if (!url.ok()) return url.status();
  HttpRequest request{
      .method = "POST", .url = url->ToString(), .is_whole = EndsWithLastEvent};
  for (const auto& [name, value] : settings.headers) {
    const std::string filled =
        ExpandPlaceholders(value, [&settings](std::string_view placeholder) {
          return EnvironmentValue(settings, placeholder);
        });
    if (Status added = AddFilledHeader(name, filled, request.headers);
        !added.ok()) {
      return added;
    }
  }
  if (Status added = AddKey(settings, *url, request.headers); !added.ok()) {
    return added;
  }
  if (&ApiOf(settings) == &kAnthropicApi) {
    AddDefaultHeader(request.headers, "anthropic-version", "2023-06-01");
  } else if (settings.type == "openrouter") {
    // OpenRouter groups usage by this address, and nobody can own the name.
    AddDefaultHeader(request.headers, "HTTP-Referer",
                     "https://vectorguard.invalid/");
    AddDefaultHeader(request.headers, "X-Title", "VectorGuard");
  }
  AddDefaultHeader(request.headers, "Content-Type", "application/json");
  AddDefaultHeader(request.headers, "Accept",
                   settings.stream ? "text/event-stream" : "application/json");
  return request;
}

}  // namespace vectorguard
