// An HTTP/1.1 server on loopback that answers as a test tells it to.
//
//   MockServer server({ErrorResponse(503, "busy"), ChatResponse("Hello.")});
//   settings.base_url = server.url() + "/v1";
//   ...
//   EXPECT_EQ(server.request_count(), 2);
//
// Link the CMake target vectorguard_mock_server.

#ifndef VECTORGUARD_TESTS_SUPPORT_MOCK_SERVER_H_
#define VECTORGUARD_TESTS_SUPPORT_MOCK_SERVER_H_

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace vectorguard {

struct MockRequest {
  // Empty if there is none. `name` is in lower case.
  std::string Header(const std::string& name) const;
  // The content of the last message of a Chat Completions request.
  std::string LastMessage() const;

  std::string method;
  std::string target;  // The path and the query.
  std::map<std::string, std::string> headers;
  std::string body;
  int number = 0;  // From 0, in order of arrival.
};

enum class MockEnding {
  kWhole,
  kDrop,     // Closes the connection and sends nothing.
  kCut,      // Closes it before the announced end of the body.
  kHang,     // Sends the body, and never its end.
  kEndless,  // Repeats the last chunk until the client leaves.
};

struct MockResponse {
  int status = 200;
  std::string content_type = "application/json";
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
  std::vector<std::string> chunks;  // If any, sent in place of `body`.
  std::chrono::milliseconds delay{0};
  std::chrono::milliseconds chunk_delay{0};
  MockEnding ending = MockEnding::kWhole;
};

// Replies in OpenAI's form.
MockResponse ChatResponse(std::string_view text);
MockResponse ChatStreamResponse(const std::vector<std::string>& pieces);
MockResponse ErrorResponse(int status, std::string_view message);

// Serves each connection on its own thread, and keeps it alive. Thread-safe.
class MockServer {
 public:
  // Called from several threads at once.
  using Handler = std::function<MockResponse(const MockRequest&)>;

  // Listens on a free port. A benchmark turns `keep_requests` off.
  explicit MockServer(Handler handler, bool keep_requests = true);
  // Answers with each of `script` in turn, and from then on with the last.
  explicit MockServer(std::vector<MockResponse> script);
  ~MockServer();

  std::string url() const;  // "http://127.0.0.1:<port>".
  std::vector<MockRequest> requests() const;
  int request_count() const;
  int connection_count() const;
  int max_in_flight() const;  // The most requests that waited at one time.

 private:
  class State;
  std::unique_ptr<State> state_;
};

// Holds a port on loopback that refuses every connection.
class DeadPort {
 public:
  DeadPort();
  DeadPort(const DeadPort&) = delete;
  DeadPort& operator=(const DeadPort&) = delete;
  ~DeadPort();

  std::string url() const;

 private:
  int socket_;
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_SUPPORT_MOCK_SERVER_H_
