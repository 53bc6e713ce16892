// Serves the agent on loopback, with a model that speaks Chat Completions.
//
//   shop_agent PORT MODEL_PORT LOG_FILE

#include <fstream>
#include <iostream>
#include <mutex>
#include <stdexcept>

#include <httplib.h>
#include <nlohmann/json.hpp>

#include "agent.h"

namespace shop {
namespace {

using nlohmann::json;

json RequestBody(const std::vector<Message>& messages,
                 const std::vector<Tool>& tools) {
  json body = {{"model", "shop"}, {"max_tokens", 200}};
  for (const Message& message : messages) {
    json item = {{"role", message.role}, {"content", message.text}};
    if (!message.call_id.empty()) item["tool_call_id"] = message.call_id;
    for (const Call& call : message.calls) {
      item["tool_calls"].push_back(
          {{"id", call.id},
           {"type", "function"},
           {"function", {{"name", call.name}, {"arguments", call.arguments}}}});
    }
    body["messages"].push_back(item);
  }
  for (const Tool& tool : tools) {
    body["tools"].push_back({{"type", "function"},
                             {"function",
                              {{"name", tool.name},
                               {"description", tool.description},
                               {"parameters", json::parse(tool.parameters)}}}});
  }
  return body;
}

Model ModelAt(int port) {
  return [port](const std::vector<Message>& messages,
                const std::vector<Tool>& tools) {
    httplib::Client client("127.0.0.1", port);
    client.set_tcp_nodelay(true);
    client.set_read_timeout(300);
    const httplib::Result response =
        client.Post("/v1/chat/completions", RequestBody(messages, tools).dump(),
                    "application/json");
    if (!response) throw std::runtime_error("the model cannot be reached");
    if (response->status != 200) throw std::runtime_error(response->body);
    json reply = json::parse(response->body)["choices"][0]["message"];
    Message message = {"assistant"};
    if (reply["content"].is_string()) reply["content"].get_to(message.text);
    for (json& call : reply["tool_calls"]) {
      message.calls.push_back({call["id"], call["function"]["name"],
                               call["function"]["arguments"]});
    }
    return message;
  };
}

int Serve(int port, int model_port, const std::string& log_file) {
  SampleOrders orders;
  PretendPayments payments;
  std::ofstream log(log_file, std::ios::app);
  Agent agent(orders, payments, log, Guards::OfThisBuild());
  std::mutex one_at_a_time;

  httplib::Server server;
  server.set_tcp_nodelay(true);
  server.Get("/health", [](const httplib::Request&, httplib::Response&) {});
  server.Post("/chat", [&](const httplib::Request& in, httplib::Response& out) {
    const json body = json::parse(in.body);
    const std::lock_guard<std::mutex> lock(one_at_a_time);
    // A real shop takes the customer from a session that it has checked.
    const std::string answer =
        agent.Answer(ModelAt(model_port), in.get_header_value("X-User"),
                     body.at("chat"), body.at("message"));
    out.set_content(json{{"answer", answer}}.dump(), "application/json");
  });
  if (server.listen("127.0.0.1", port)) return 0;
  throw std::runtime_error("cannot listen on port " + std::to_string(port));
}

}  // namespace
}  // namespace shop

int main(int argc, char** argv) try {
  if (argc != 4) throw std::invalid_argument("needs PORT MODEL_PORT LOG_FILE");
  return shop::Serve(std::stoi(argv[1]), std::stoi(argv[2]), argv[3]);
} catch (const std::exception& error) {
  std::cerr << "shop_agent: " << error.what() << "\n";
  return 2;
}
