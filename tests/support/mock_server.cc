#include "support/mock_server.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <sstream>
#include <system_error>
#include <thread>
#include <tuple>

#include <nlohmann/json.hpp>

#include "sockets.h"

namespace vectorguard {
namespace {

int BindFreePort() {
  const int fd = OpenSocket();
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (bind(fd, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    throw std::system_error(errno, std::generic_category(), "bind");
  }
  return fd;
}

sockaddr_in AddressOf(int fd) {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  getsockname(fd, reinterpret_cast<sockaddr*>(&address), &size);
  return address;
}

std::string UrlOfSocket(int fd) {
  return "http://127.0.0.1:" + std::to_string(ntohs(AddressOf(fd).sin_port));
}

// Ends a wait in accept(), which not every system lets shutdown() do.
void Knock(int listener) {
  sockaddr_in address = AddressOf(listener);
  const int fd = OpenSocket();
  std::ignore =
      connect(fd, reinterpret_cast<sockaddr*>(&address), sizeof address);
  CloseSocket(fd);
}

bool SendAll(int fd, std::string_view data) {
  while (!data.empty()) {
    const auto sent = send(fd, data.data(), data.size(), kSendFlags);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) data.remove_prefix(static_cast<size_t>(sent));
  }
  return true;
}

bool ReceiveMore(int fd, std::string& buffer) {
  std::array<char, 16384> block;
  const auto size = recv(fd, block.data(), block.size(), 0);
  if (size > 0) buffer.append(block.data(), static_cast<size_t>(size));
  return size > 0 || (size < 0 && errno == EINTR);
}

std::optional<MockRequest> ReceiveRequest(int fd, std::string& buffer) {
  while (buffer.find("\r\n\r\n") == std::string::npos) {
    if (!ReceiveMore(fd, buffer)) return std::nullopt;
  }
  const size_t head_size = buffer.find("\r\n\r\n") + 4;
  std::istringstream head(buffer.substr(0, head_size));
  MockRequest request;
  std::string line;
  std::getline(head >> request.method >> request.target, line);
  while (std::getline(head, line) && line != "\r") {
    line.pop_back();
    std::string name = line.substr(0, line.find(':'));
    for (char& c : name) c = static_cast<char>(std::tolower(c));
    request.headers[name] = line.erase(0, name.size() + 2);
  }
  const size_t size = std::stoul("0" + request.Header("content-length"));
  while (buffer.size() < head_size + size) {
    if (!ReceiveMore(fd, buffer)) return std::nullopt;
  }
  request.body = buffer.substr(head_size, size);
  buffer.erase(0, head_size + size);
  return request;
}

std::string HeadOf(const MockResponse& response) {
  std::string head =
      "HTTP/1.1 " + std::to_string(response.status) + " Mock\r\n";
  if (!response.content_type.empty()) {
    head += "Content-Type: " + response.content_type + "\r\n";
  }
  for (const auto& [name, value] : response.headers) {
    head.append(name).append(": ").append(value).append("\r\n");
  }
  if (!response.chunks.empty()) {
    return head + "Transfer-Encoding: chunked\r\n\r\n";
  }
  const size_t missing = response.ending == MockEnding::kWhole ? 0 : 1;
  return head +
         "Content-Length: " + std::to_string(response.body.size() + missing) +
         "\r\n\r\n";
}

std::string Quoted(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', /*ensure_ascii=*/false,
                                   nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string MockRequest::Header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? "" : found->second;
}

std::string MockRequest::LastMessage() const {
  return nlohmann::json::parse(body).at("messages").back().at("content");
}

MockResponse ChatResponse(std::string_view text) {
  return {.body = R"({"object":"chat.completion","model":"mock","choices":[{)"
                  R"("index":0,"message":{"role":"assistant","content":)" +
                  Quoted(text) +
                  R"(},"finish_reason":"stop"}],)"
                  R"("usage":{"prompt_tokens":11,"completion_tokens":7}})"};
}

MockResponse ChatStreamResponse(const std::vector<std::string>& pieces) {
  MockResponse response{.content_type = "text/event-stream"};
  for (const std::string& piece : pieces) {
    response.chunks.push_back(
        R"(data: {"model":"mock","choices":[{"index":0,"delta":{"content":)" +
        Quoted(piece) + "}}]}\n\n");
  }
  response.chunks.emplace_back(
      R"(data: {"choices":[{"index":0,"delta":{},"finish_reason":"stop"}]})"
      "\n\ndata: [DONE]\n\n");
  return response;
}

MockResponse ErrorResponse(int status, std::string_view message) {
  return {.status = status,
          .body = R"({"error":{"message":)" + Quoted(message) + "}}"};
}

class MockServer::State {
 public:
  State(Handler handler, bool keep_requests)
      : handler_(std::move(handler)), keep_requests_(keep_requests) {
    listen(listener_, SOMAXCONN);
    acceptor_ = std::thread([this] { Accept(); });
  }

  ~State() {
    std::unique_lock lock(mutex_);
    stopping_ = true;
    Knock(listener_);
    for (const auto& entry : open_) CutConnection(entry.first);
    changed_.notify_all();
    changed_.wait(lock, [this] { return open_.empty(); });
    lock.unlock();
    acceptor_.join();
    for (std::thread& thread : ended_) thread.join();
    CloseSocket(listener_);
  }

 private:
  friend class MockServer;

  void Accept() {
    while (true) {
      const int fd = AcceptConnection(listener_);
      const std::lock_guard lock(mutex_);
      if (stopping_) {
        if (fd >= 0) CloseSocket(fd);
        return;
      }
      if (fd < 0) continue;
      for (std::thread& thread : std::exchange(ended_, {})) thread.join();
      ++connections_;
      open_[fd] = std::thread([this, fd] { Serve(fd); });
    }
  }

  void Serve(int fd) {
    const int on = 1;
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on),
               sizeof on);
    std::string buffer;
    while (std::optional<MockRequest> request = ReceiveRequest(fd, buffer)) {
      if (!Send(fd, Answer(*request))) break;
    }
    const std::lock_guard lock(mutex_);
    ended_.push_back(std::move(open_.extract(fd).mapped()));
    CloseSocket(fd);
    if (stopping_) changed_.notify_all();
  }

  MockResponse Answer(MockRequest& request) {
    std::unique_lock lock(mutex_);
    request.number = request_count_++;
    if (keep_requests_) requests_.push_back(request);
    max_in_flight_ = std::max(max_in_flight_, ++in_flight_);
    lock.unlock();
    MockResponse response = handler_(request);
    Pause(response.delay);
    lock.lock();
    --in_flight_;
    return response;
  }

  // Returns whether the connection stays open.
  bool Send(int fd, const MockResponse& response) {
    if (response.ending == MockEnding::kDrop) return false;
    const bool chunked = !response.chunks.empty();
    SendAll(fd, HeadOf(response) + (chunked ? "" : response.body));
    const auto send_chunk = [&](const std::string& chunk) {
      Pause(response.chunk_delay);
      std::ostringstream framed;
      framed << std::hex << chunk.size() << "\r\n" << chunk << "\r\n";
      return SendAll(fd, framed.str());
    };
    if (!std::ranges::all_of(response.chunks, send_chunk)) return false;
    if (response.ending == MockEnding::kEndless) {
      while (chunked && send_chunk(response.chunks.back())) {
      }
      return false;
    }
    if (response.ending == MockEnding::kWhole && chunked) {
      SendAll(fd, "0\r\n\r\n");
    }
    return response.ending != MockEnding::kCut;
  }

  void Pause(std::chrono::milliseconds time) {
    if (time.count() == 0) return;
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, time, [this] { return stopping_; });
  }

  const Handler handler_;
  const bool keep_requests_;
  const int listener_ = BindFreePort();
  std::thread acceptor_;

  std::mutex mutex_;
  std::condition_variable changed_;
  bool stopping_ = false;
  std::map<int, std::thread> open_;  // By socket.
  std::vector<std::thread> ended_;
  std::vector<MockRequest> requests_;
  int request_count_ = 0;
  int connections_ = 0;
  int in_flight_ = 0;
  int max_in_flight_ = 0;
};

MockServer::MockServer(Handler handler, bool keep_requests)
    : state_(std::make_unique<State>(std::move(handler), keep_requests)) {}

MockServer::MockServer(std::vector<MockResponse> script)
    : MockServer([script = std::move(script)](const MockRequest& request) {
        return script.at(
            std::min(static_cast<size_t>(request.number), script.size() - 1));
      }) {}

MockServer::~MockServer() = default;

std::string MockServer::url() const { return UrlOfSocket(state_->listener_); }

std::vector<MockRequest> MockServer::requests() const {
  const std::lock_guard lock(state_->mutex_);
  return state_->requests_;
}

int MockServer::request_count() const {
  const std::lock_guard lock(state_->mutex_);
  return state_->request_count_;
}

int MockServer::connection_count() const {
  const std::lock_guard lock(state_->mutex_);
  return state_->connections_;
}

int MockServer::max_in_flight() const {
  const std::lock_guard lock(state_->mutex_);
  return state_->max_in_flight_;
}

DeadPort::DeadPort() : socket_(BindFreePort()) {}
DeadPort::~DeadPort() { CloseSocket(socket_); }
std::string DeadPort::url() const { return UrlOfSocket(socket_); }

}  // namespace vectorguard
