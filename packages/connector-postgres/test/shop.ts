/** What the DDL of `SHOP` refers to, but does not create. */
export const GROUNDWORK = `
  CREATE SCHEMA sales;
  CREATE SCHEMA "Odd.Schema";
  CREATE TYPE sales.mood AS ENUM ('good', 'bad');
  CREATE FOREIGN DATA WRAPPER elsewhere;
  CREATE SERVER far FOREIGN DATA WRAPPER elsewhere;`;

/** One of each kind of relation, with the features that are easy to get wrong. */
export const SHOP = `
  CREATE TABLE "Odd.Schema".regions (country text, code integer, PRIMARY KEY (code, country));
  CREATE TABLE sales.customers (
    id serial PRIMARY KEY,
    gone integer,
    name varchar(40) COLLATE "POSIX" NOT NULL DEFAULT 'nobody',
    "Name" text UNIQUE,
    region integer,
    country text,
    CONSTRAINT in_region FOREIGN KEY (country, region) REFERENCES "Odd.Schema".regions (country, code) ON DELETE CASCADE);
  ALTER TABLE sales.customers DROP COLUMN gone;
  COMMENT ON TABLE sales.customers IS 'People who buy';
  COMMENT ON COLUMN sales.customers.name IS 'As "typed"';
  CREATE INDEX by_name ON sales.customers (lower(name)) WHERE region > 0;

  CREATE TABLE sales.orders (
    id bigint GENERATED ALWAYS AS IDENTITY (START 100 INCREMENT 5),
    customer_id integer,
    day date NOT NULL,
    net numeric(8,2) CHECK (net >= 0),
    gross numeric GENERATED ALWAYS AS (net * 2) STORED
  ) PARTITION BY RANGE (date_part('year', day));
  CREATE TABLE sales.orders_old PARTITION OF sales.orders FOR VALUES FROM (2000) TO (2020) PARTITION BY HASH (id);
  CREATE TABLE sales.a_old_half PARTITION OF sales.orders_old FOR VALUES WITH (MODULUS 2, REMAINDER 0);
  CREATE TABLE sales.orders_rest PARTITION OF sales.orders DEFAULT;
  CREATE INDEX by_day ON sales.orders (day);
  ALTER TABLE sales.orders_rest ADD CONSTRAINT rest_customer FOREIGN KEY (customer_id) REFERENCES sales.customers;

  CREATE UNLOGGED TABLE sales."say ""hi""" ("select" sales.mood[], "a.b" integer DEFAULT 1) WITH (fillfactor = 70);
  ALTER TABLE sales."say ""hi""" ADD CONSTRAINT small CHECK ("a.b" < 9) NOT VALID;
  CREATE TABLE sales.heir (extra text) INHERITS (sales."say ""hi""");
  CREATE TABLE sales.bare ();
  CREATE FOREIGN TABLE sales.rates (rate numeric OPTIONS (column_name 'r')) SERVER far OPTIONS (table_name 'it''s');

  CREATE VIEW sales.spend (who, total) WITH (security_barrier) AS
    SELECT c.name, sum(o.net) FROM sales.customers c JOIN sales.orders o ON o.customer_id = c.id GROUP BY c.name;
  CREATE MATERIALIZED VIEW sales.top AS SELECT * FROM sales.spend;
  CREATE VIEW sales.recent AS SELECT orders_rest.net FROM sales.orders_rest;`;
