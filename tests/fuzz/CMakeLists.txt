file(GLOB script_edits CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/cli/peer/edits/*.cpp)
add_library(fuzz_targets STATIC ModelTargets.cpp NearbyTargets.cpp WireTarget.cpp ${script_edits}
    ${PROJECT_SOURCE_DIR}/app/cli/peer/Script.cpp ${PROJECT_SOURCE_DIR}/app/cli/peer/PresenceLines.cpp
    ${PROJECT_SOURCE_DIR}/app/cli/peer/OwnerLines.cpp)
target_link_libraries(fuzz_targets PUBLIC core_formats core_import core_nearby core_physics core_session)

add_executable(tests_fuzz SeedsTest.cpp)
target_link_libraries(tests_fuzz PRIVATE tests_support fuzz_targets)
add_test(NAME tests_fuzz COMMAND tests_fuzz)

if(DIORAMA_FUZZ)
    add_executable(fuzzer Fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()
