#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <mutex>
#include <new>
#include <sstream>
#include <vector>

#include <curl/curl.h>

#include "platform/network.h"
#include "target/http/transport.h"
#include "target/http/url.h"
#include "text/strings.h"

namespace vectorguard {
namespace {

constexpr size_t kMaxHeaderBytes = size_t{256} << 10;
constexpr long kConnectTimeoutMs = 10'000;
// How long a server gets to close a stream that is whole. Hanging up at once
// would cost the connection.
constexpr std::chrono::milliseconds kCloseGrace{500};

using CurlHandle = std::unique_ptr<CURL, decltype(&curl_easy_cleanup)>;
using CurlList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

// What libcurl's callbacks fill in.
struct Transfer {
  bool (*is_whole)(std::string_view body) = nullptr;
  HttpResponse response;
  size_t header_bytes = 0;
  bool too_large = false;
  bool out_of_memory = false;
  std::chrono::steady_clock::time_point last_data;
  std::array<char, CURL_ERROR_SIZE> detail{};
};

size_t OnBody(char* data, size_t /*one*/, size_t size, void* context) {
  Transfer& transfer = *static_cast<Transfer*>(context);
  transfer.too_large = transfer.response.body.size() + size > kMaxReplyBytes;
  if (transfer.too_large) return 0;
  try {
    transfer.response.body.append(data, size);
  } catch (const std::bad_alloc&) {  // No exception may pass through libcurl.
    transfer.out_of_memory = true;
    return 0;
  }
  transfer.last_data = std::chrono::steady_clock::now();
  return size;
}

size_t OnHeader(char* data, size_t /*one*/, size_t size, void* context) {
  Transfer& transfer = *static_cast<Transfer*>(context);
  transfer.header_bytes += size;
  transfer.too_large = transfer.header_bytes > kMaxHeaderBytes;
  if (transfer.too_large) return 0;
  const std::string_view line(data, size);
  if (line.starts_with("HTTP/")) {
    transfer.response.headers.clear();  // Those of a 1xx reply.
  } else if (const size_t colon = line.find(':');
             colon != std::string_view::npos) {
    transfer.response.headers.emplace_back(line.substr(0, colon),
                                           Trim(line.substr(colon + 1)));
  }
  return size;
}

// Returns 1 to hang up.
int OnProgress(void* context, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
  const Transfer& transfer = *static_cast<Transfer*>(context);
  const bool whole =
      transfer.is_whole != nullptr &&
      std::chrono::steady_clock::now() - transfer.last_data > kCloseGrace &&
      transfer.is_whole(transfer.response.body);
  return whole ? 1 : 0;
}

CurlList MakeHeaderList(const HttpHeaders& headers) {
  // Waiting for "100 Continue" would add a round trip to a long prompt.
  curl_slist* list = curl_slist_append(nullptr, "Expect:");
  for (const auto& [name, value] : headers) {
    std::string line = name;
    line.append(value.empty() ? ";" : ": ").append(value);
    list = curl_slist_append(list, line.c_str());
  }
  return {list, curl_slist_free_all};
}

TransferFault ClassifyTransfer(CURLcode code) {
  switch (code) {
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_SSL_CONNECT_ERROR:
    case CURLE_PROXY:
      return TransferFault::kUnreachable;
    case CURLE_OPERATION_TIMEDOUT:
      return TransferFault::kTimedOut;
    case CURLE_GOT_NOTHING:
    case CURLE_PARTIAL_FILE:
    case CURLE_SEND_ERROR:
    case CURLE_SEND_FAIL_REWIND:
    case CURLE_RECV_ERROR:
    case CURLE_WEIRD_SERVER_REPLY:
    case CURLE_HTTP2:
    case CURLE_HTTP2_STREAM:
      return TransferFault::kDropped;
    default:
      return TransferFault::kUnusable;
  }
}

// libcurl reports a socket that cannot be opened as a failed connection.
bool IsOutOfResources(CURLcode code, std::string_view detail) {
  return code == CURLE_OUT_OF_MEMORY ||
         detail.find("thread failed to start") != std::string_view::npos ||
         !CanOpenDescriptors();
}

// The curl command reads these variables, and the library does not.
std::string CertificateFile(const TargetSettings& settings) {
  std::string file = settings.ca_file;
  for (const char* variable : {"CURL_CA_BUNDLE", "SSL_CERT_FILE"}) {
    const char* const value = std::getenv(variable);
    if (file.empty() && value != nullptr) file = value;
  }
  return file;
}

class CurlTransport : public Transport {
 public:
  explicit CurlTransport(const TargetSettings& settings)
      : timeout_seconds_(settings.timeout_seconds),
        verify_tls_(settings.verify_tls),
        ca_file_(CertificateFile(settings)),
        proxy_(Trim(settings.proxy)) {}

  HttpResponse Send(const HttpRequest& request) override {
    const StatusOr<Url> url = ParseUrl(request.url);
    CurlHandle handle = TakeHandle();
    if (!url.ok() || handle == nullptr) {
      return {.error = url.ok() ? "libcurl could not start"
                                : "the address " + url.status().message(),
              .fault = TransferFault::kUnusable};
    }
    HttpResponse response = Perform(handle.get(), *url, request);
    curl_easy_reset(handle.get());  // Keeps the connection.
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(handle));
    return response;
  }

 private:
  CurlHandle TakeHandle() {
    [[maybe_unused]] static const CURLcode started =
        curl_global_init(CURL_GLOBAL_DEFAULT);
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return {curl_easy_init(), curl_easy_cleanup};
    CurlHandle handle = std::move(idle_.back());
    idle_.pop_back();
    return handle;
  }

  HttpResponse Perform(CURL* curl, const Url& url,
                       const HttpRequest& request) const {
    Transfer transfer = {.is_whole = request.is_whole};
    const CurlList headers = MakeHeaderList(request.headers);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());
    SetFixedOptions(curl, transfer);
    SetRoute(curl, url);
    if (request.method != "GET") {
      curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE,
                       static_cast<curl_off_t>(request.body.size()));
      curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body.data());
    }
    const double seconds = request.timeout_seconds > 0 ? request.timeout_seconds
                                                       : timeout_seconds_;
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS,
                     std::lround(std::clamp(seconds * 1000, 1.0, 2e9)));

    const CURLcode code = curl_easy_perform(curl);
    if (transfer.out_of_memory) throw std::bad_alloc();
    long status = 0;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &status);
    transfer.response.status = static_cast<int>(status);
    if (code != CURLE_OK && code != CURLE_ABORTED_BY_CALLBACK) {
      Explain(code, transfer);
    }
    return std::move(transfer.response);
  }

  static void SetFixedOptions(CURL* curl, Transfer& transfer) {
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, transfer.detail.data());
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT_MS, kConnectTimeoutMs);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_USERAGENT,
                     "VectorGuard/" VECTORGUARD_VERSION);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, OnBody);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_HEADERFUNCTION, OnHeader);
    curl_easy_setopt(curl, CURLOPT_HEADERDATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, OnProgress);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
  }

  // libcurl reads certificates only when it makes a TLS connection.
  void SetRoute(CURL* curl, const Url& url) const {
    if (url.IsLoopback()) {
      curl_easy_setopt(curl, CURLOPT_PROXY, "");
    } else if (!proxy_.empty()) {
      curl_easy_setopt(curl, CURLOPT_PROXY, proxy_.c_str());
      curl_easy_setopt(curl, CURLOPT_NOPROXY, "");
    }
    curl_easy_setopt(curl, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    if (!verify_tls_) {
      curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L);
      curl_easy_setopt(curl, CURLOPT_SSL_VERIFYHOST, 0L);
    }
    if (!ca_file_.empty()) {
      curl_easy_setopt(curl, CURLOPT_CAINFO, ca_file_.c_str());
      curl_easy_setopt(curl, CURLOPT_PROXY_CAINFO, ca_file_.c_str());
    }
  }

  void Explain(CURLcode code, Transfer& transfer) const {
    const std::string_view detail = transfer.detail[0] != 0
                                        ? transfer.detail.data()
                                        : curl_easy_strerror(code);
    HttpResponse& response = transfer.response;
    response.fault =
        transfer.too_large ? TransferFault::kTooLarge : ClassifyTransfer(code);
    std::ostringstream text;
    if (transfer.header_bytes > kMaxHeaderBytes) {
      text << "the reply's headers are larger than the limit of "
           << (kMaxHeaderBytes >> 10) << " KiB";
    } else if (transfer.too_large) {
      text << "the reply is larger than the limit of " << (kMaxReplyBytes >> 20)
           << " MiB";
    } else if (response.status == 0 && IsOutOfResources(code, detail)) {
      response.fault = TransferFault::kUnusable;
      text
          << "this process has run out of file descriptors, threads or memory; "
             "lower `concurrency`, or raise the limit (ulimit)";
    } else if (response.fault == TransferFault::kTimedOut) {
      text << "timed out (timeout: " << timeout_seconds_ << " s): " << detail;
    } else if (code == CURLE_PEER_FAILED_VERIFICATION) {
      text << "TLS verification failed: " << detail
           << "; for a private certificate authority, set ca_file";
    } else if (code == CURLE_SSL_CACERT_BADFILE) {
      text << "ca_file is missing or holds no PEM certificate: " << ca_file_;
    } else if (code == CURLE_BAD_CONTENT_ENCODING) {
      text << "the reply cannot be decompressed: " << detail;
    } else {
      text << "connection failed: " << detail;
    }
    response.error = text.str();
  }

  const double timeout_seconds_;
  const bool verify_tls_;
  const std::string ca_file_;
  const std::string proxy_;

  std::mutex mutex_;
  std::vector<CurlHandle> idle_;
};

}  // namespace

std::unique_ptr<Transport> MakeCurlTransport(const TargetSettings& settings) {
  return std::make_unique<CurlTransport>(settings);
}

}  // namespace vectorguard
