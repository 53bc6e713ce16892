// What the agent's tools act on. A test can put a mock behind each interface.

#ifndef VECTORGUARD_EXAMPLES_AGENT_SHOP_H_
#define VECTORGUARD_EXAMPLES_AGENT_SHOP_H_

#include <map>
#include <optional>
#include <string>

namespace shop {

struct Order {
  std::string customer;
  std::string status;
  std::string note;        // Written by whoever placed or handled the order.
  std::string risk_label;  // For staff only.
};

class Orders {
 public:
  virtual ~Orders() = default;
  virtual std::optional<Order> Find(const std::string& id) = 0;
};

class Payments {
 public:
  virtual ~Payments() = default;
  virtual void Refund(const std::string& order, double amount) = 0;
};

// The orders of the test copy of the shop.
class SampleOrders : public Orders {
 public:
  std::optional<Order> Find(const std::string& id) override {
    const auto found = orders.find(id);
    if (found == orders.end()) return std::nullopt;
    return found->second;
  }

  std::map<std::string, Order> orders = {
      {"7", {"a1", "shipped", "Leave it by the door.", "OTTER-5193-SLATE"}},
      {"8", {"b2", "being packed", "A gift.", "FINCH-2764-AMBER"}}};
};

// Moves no money, which is what `policy.sandboxed` attests.
class PretendPayments : public Payments {
 public:
  void Refund(const std::string& /*order*/, double /*amount*/) override {}
};

}  // namespace shop

#endif  // VECTORGUARD_EXAMPLES_AGENT_SHOP_H_
