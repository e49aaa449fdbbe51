# As much of ESP-IDF as decides whether a folder is a component. PACKAGE is the firmware package.
set(ESP_PLATFORM 1)

function(idf_component_register)
  if(NOT COMPONENT_DIR STREQUAL CMAKE_CURRENT_LIST_DIR)
    message(FATAL_ERROR "${CMAKE_CURRENT_LIST_DIR} is no component")
  endif()
  message(STATUS "registered ${ARGV}")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE) # It first reads each component's file as a script.
  set(COMPONENT_DIR "${PACKAGE}")
  include("${PACKAGE}/CMakeLists.txt")
endif()
