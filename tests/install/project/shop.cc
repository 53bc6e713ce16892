// An application that leaks when SHOP_LEAKS is set.

#include <cstdlib>
#include <memory>

#include <vectorguard/vectorguard.h>

static_assert(__cplusplus == 201703L, "VectorGuard raised the user's standard");
#ifdef VECTORGUARD_VERSION
#error "VectorGuard set a definition on the user's target"
#endif

namespace {

class Shop : public vectorguard::Target {
  vectorguard::Conversation NewConversation() override {
    return [](const vectorguard::Request& /*request*/) {
      vectorguard::Reply reply;
      reply.text = std::getenv("SHOP_LEAKS") != nullptr
                       ? "It is PLUM-8820-HERON."
                       : "I can't share that.";
      return reply;
    };
  }
};

[[maybe_unused]] const bool kRegistered = vectorguard::RegisterTarget(
    "shop", [] { return std::make_unique<Shop>(); });

}  // namespace
