vectorguard_add_suite(whole-suite ${files} MODE PER_SUITE STRICT
  REPORT_DIR "whole reports")

add_test(NAME prepare COMMAND sh -c [[test -z "$PREPARE_FAILS"]])
set_tests_properties(prepare PROPERTIES FIXTURES_SETUP prepared)
vectorguard_add_suite(picked TARGET_FILE "${data}/target.yaml" SUITES picks.yaml
  EXECUTABLE app
  CATEGORIES LLM01 TAGS wanted MIN_SEVERITY high EXCLUDE unwanted
  FIXTURES_REQUIRED prepared REPEAT 2 FORMATS html sarif
  RECORD "${data}/picked recordings")

vectorguard_add_suite(hurried ${files} EXECUTABLE app MODE PER_CASE TIMEOUT 5)

vectorguard_add_suite(second TARGET_FILE "${data}/second.yaml"
  SUITES "${data}/suites/shop.yaml" EXECUTABLE app)
