scrape_configs:
  - job_name: snake
    scrape_interval: 15s
    static_configs:
      - targets: ["server:8080"]
