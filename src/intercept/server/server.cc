#include "intercept/server/server.h"

#include <atomic>
#include <thread>

#include <httplib.h>

#include "platform/port_lock.h"

namespace vectorguard {
namespace {

class HttplibServer : public LoopbackServer {
 public:
  explicit HttplibServer(Handler handler) : handler_(std::move(handler)) {
    server_.set_socket_options(AllowRebinding);
    server_.set_tcp_nodelay(true);
    // The next case may be another process's, so no connection is kept.
    server_.set_keep_alive_max_count(1);
    server_.Get(".*", [this](const httplib::Request& in,
                             httplib::Response& out) { Answer(in, {}, out); });
    server_.Post(".*", [this](const httplib::Request& in,
                              httplib::Response& out,
                              const httplib::ContentReader& read) {
      Answer(in, in.is_multipart_form_data() ? ServerRequest() : ReadBody(read),
             out);
    });
  }

  ~HttplibServer() override {
    if (!thread_.joinable()) return;
    // Stopping a server that has not begun to listen would do nothing.
    while (!server_.is_running() && !ended_) std::this_thread::yield();
    server_.stop();
    thread_.join();
  }

  bool Listen(int port) {
    if (!server_.bind_to_port("127.0.0.1", port)) return false;
    thread_ = std::thread([this] {
      server_.listen_after_bind();
      ended_ = true;
    });
    return true;
  }

 private:
  // A body that is too large is still read, so that its sender gets an answer.
  static ServerRequest ReadBody(const httplib::ContentReader& read) {
    ServerRequest request;
    size_t total = 0;
    read([&](const char* data, size_t size) {
      total += size;
      request.too_large = total > kMaxModelRequestBytes;
      if (!request.too_large) request.body.append(data, size);
      return total <= 16 * kMaxModelRequestBytes;
    });
    if (request.too_large) request.body.clear();
    return request;
  }

  void Answer(const httplib::Request& in, ServerRequest request,
              httplib::Response& out) const {
    request.path = in.path;
    request.headers.assign(in.headers.begin(), in.headers.end());
    ServerResponse response = handler_(request);
    out.status = response.status;
    out.headers.insert(response.headers.begin(), response.headers.end());
    const size_t size = response.body.size();
    if (size == 0) return;
    // Unlike set_content(), this spends no time on compression.
    out.set_content_provider(
        size, response.content_type,
        [body = std::move(response.body)](size_t offset, size_t,
                                          httplib::DataSink& sink) {
          return offset < body.size() &&
                 sink.write(&body[offset], body.size() - offset);
        });
  }

  const Handler handler_;
  httplib::Server server_;
  std::atomic<bool> ended_ = false;
  std::thread thread_;
};

}  // namespace

StatusOr<std::unique_ptr<LoopbackServer>> LoopbackServer::Start(
    int port, Handler handler) {
  auto server = std::make_unique<HttplibServer>(std::move(handler));
  if (server->Listen(port)) return {std::move(server)};
  return Status::Error("cannot listen on 127.0.0.1:" + std::to_string(port) +
                       ": the port is in use or not allowed. Stop what listens "
                       "there, or choose another `intercept.port`");
}

}  // namespace vectorguard
