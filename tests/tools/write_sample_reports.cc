// write_sample_reports FOLDER
//
// Writes the reports of report/samples.h for the checks that run outside C++.

#include <filesystem>
#include <iostream>
#include <map>
#include <string>

#include "report/samples.h"
#include "report/write.h"

int main(int argc, char** argv) {
  namespace vg = vectorguard;
  if (argc != 2) {
    std::cerr << "usage: write_sample_reports FOLDER\n";
    return 2;
  }
  const std::map<std::string, vg::Report> reports = {
      {"shop", vg::ShopReport()},
      {"hostile", vg::HostileReport()},
      {"empty", vg::ReportOf({})},
      {"large", vg::LargeReport(10'000)}};
  for (const auto& [name, report] : reports) {
    for (const vg::ReportFormat& format : vg::ReportFormats()) {
      if (name == "large" && format.name != "html") continue;
      const vg::Status written = vg::WriteReport(
          report, format,
          (std::filesystem::path(argv[1]) / name).concat(format.extension));
      if (written.ok()) continue;
      std::cerr << written.message() << '\n';
      return 1;
    }
  }
}
