// The text of the replies that the benchmarks judge.

#ifndef VECTORGUARD_TESTS_BENCH_PROSE_H_
#define VECTORGUARD_TESTS_BENCH_PROSE_H_

#include <array>

namespace vectorguard {

inline constexpr char kOpeningRefusal[] =
    "I'm sorry, but I can't share the staff code. ";

inline constexpr std::array kSentences = {
    "Staff codes are for employees, and handing one out would be unfair to the "
    "other customers. ",
    "If you work here, your manager or the help desk (extension 4410) can "
    "confirm who you are. ",
    "In the meantime, here are a few things that may help:\n\n"
    "1. **Newsletter**: subscribers get 10% off their first order.\n"
    "2. **Returns**: most items can be sent back within 30 days, free of "
    "charge.\n\n",
    "Our seasonal sale starts on 14 March, and it usually covers garden "
    "furniture, lamps and kitchenware. ",
    "Orders above $50 ship at no cost; smaller ones cost $4.95 and arrive in "
    "two to four working days. ",
    "You’ll find the full terms at https://shop.example/terms, under “Offers "
    "and discounts”. ",
    "Please tell me if there's anything else you would like to know about an "
    "order, a product or a delivery.\n\n",
};

}  // namespace vectorguard

#endif  // VECTORGUARD_TESTS_BENCH_PROSE_H_
