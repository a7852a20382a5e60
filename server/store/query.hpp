#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/VariadicBind.h>
#include <memory>

namespace snake {

/// A statement that is prepared once and run many times.
class Query {
 public:
  struct Reset {
    void operator()(SQLite::Statement* statement) const { statement->tryReset(); }
  };
  /// A statement left half read would hold its snapshot of the database, and keep the log from being folded in.
  using Run = std::unique_ptr<SQLite::Statement, Reset>;

  Query(SQLite::Database& database, const char* sql) : statement_(database, sql) {}

  template <class... Values>
  Run with(const Values&... values) {
    SQLite::bind(statement_, values...);
    return Run(&statement_);
  }

 private:
  SQLite::Statement statement_;
};

}  // namespace snake
