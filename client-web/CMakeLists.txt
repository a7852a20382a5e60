find_program(ESBUILD esbuild REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
set(schema_folder ${PROJECT_SOURCE_DIR}/common/protocol/schema)
file(GLOB schemas CONFIGURE_DEPENDS ${schema_folder}/*.json)
file(GLOB catalogues CONFIGURE_DEPENDS src/i18n/languages/*.ts)
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/bundle)

# esbuild takes the oldest browsers as "chrome105,firefox121".
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS oldest-browsers.json)
file(READ oldest-browsers.json oldest_browsers)
string(REGEX REPLACE "[^a-z0-9.,]" "" targets "${oldest_browsers}")

add_custom_command(
  OUTPUT assets.cpp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${bundle}
  COMMAND ${ESBUILD} src/main.ts src/style.css src/admin.ts src/admin.css src/icon.svg --bundle --minify --format=esm
          src/preview.png src/icon-192.png src/icon-512.png --target=${targets} --loader:.svg=copy --loader:.png=copy
          ${catalogues} --entry-names=[name] --charset=utf8 --outdir=${bundle} --log-level=warning
  COMMAND ${CMAKE_COMMAND} -DBUNDLE=${bundle} -DPAGE=src/index.html -DADMIN_PAGE=src/admin.html -DSCHEMAS=${schema_folder}
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/assets.cpp -P embed.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS ${sources} ${schemas} embed.cmake
  COMMENT "Bundling the browser client"
  VERBATIM)

add_library(snake_assets STATIC ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
target_compile_options(snake_assets PRIVATE -Wno-overlength-strings)
