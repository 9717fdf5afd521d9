import {
  type Asset,
  type CatalogRecord,
  displayName,
  type Event,
  type Grant,
  type Loss,
  type Metric,
  type Ref,
  SpillMap,
  type Table,
  type User,
} from '@metaferry/core';
import {
  type Address,
  type AddressedRef,
  addressOf,
  assetKindOf,
  databaseInId,
  kindAsToolType,
  nextDdlId,
} from '../mapping/addresses.ts';
import { homesOf, assetObjectsPlan } from '../mapping/detail-rows.ts';
import { numberCell } from '../mapping/numbers.ts';
import { originalOf, rowsToWrite } from '../mapping/original.ts';
import { timeCell } from '../mapping/timestamps.ts';
import { userPlan } from '../mapping/user-row.ts';
import { addDefinitionAndHistory, addOwnersAndProperties } from './details.ts';
import { LinkRows } from './link-rows.ts';
import { addField, addProperties } from './property-rows.ts';
import { addQuery } from './query-rows.ts';
import type { RowOutput } from './row-output.ts';
import { addTable } from './table-rows.ts';

const SHARES_AN_ID: Loss = {
  kind: 'table',
  fate: 'approximated',
  why: 'its id is also that of a table whose schema has the name of its database',
};

/** Turns records, in the order in which a sink gets them, into rows. */
export class RecordRows implements Disposable {
  readonly #out: RowOutput;
  readonly #links: LinkRows;
  /** The addresses of the assets that another collector gave a type or id of its own. */
  readonly #originalAddresses = new SpillMap();
  /** How many ddl rows have had each name, other than tables'. */
  readonly #overloads = new SpillMap();
  /** The ids of tables that have a database or a schema, but not both. */
  readonly #twoPartIds = new SpillMap();

  constructor(out: RowOutput) {
    this.#out = out;
    this.#links = new LinkRows(out, (ref) => this.#addressOf(ref));
  }

  add(record: CatalogRecord): void {
    switch (record.type) {
      case 'query':
        return addQuery(this.#out, record);
      case 'table':
        return this.#addTable(record);
      case 'asset':
        return this.#addAsset(record);
      case 'edge':
        return this.#links.addEdge(record);
      case 'user':
        return this.#addUser(record);
      case 'grant':
        return this.#addGrant(record);
      case 'event':
        return this.#addEvent(record);
      case 'metric':
        return this.#addMetric(record);
    }
  }

  [Symbol.dispose](): void {
    for (const held of [this.#links, this.#originalAddresses, this.#overloads, this.#twoPartIds])
      held[Symbol.dispose]();
  }

  #addressOf(ref: AddressedRef): Address {
    const original = ref.ref === 'asset' && this.#originalAddresses.get(ref.id);
    return original ? (JSON.parse(original) as Address) : addressOf(ref, this.#out.options);
  }

  #objectCells(ref: Ref | undefined): { OBJECT_TYPE?: string; OBJECT_ID?: string } {
    if (!ref || ref.ref === 'sql') return {};
    const { type, id } = this.#addressOf(ref);
    return { OBJECT_TYPE: type, OBJECT_ID: id };
  }

  #addTable(table: Table): void {
    const address = addTable(this.#out, table);
    this.#links.addParent(address, table.parent);
    if (!table.name.database === !table.name.schema) return;
    if (this.#twoPartIds.has(address.id)) this.#out.lose(SHARES_AN_ID, displayName(table.name));
    else this.#twoPartIds.set(address.id, '');
  }

  #addAsset(asset: Asset): void {
    const out = this.#out;
    const original = originalOf(asset);
    const address = { type: original.type ?? out.options.objectTypes[asset.kind], id: original.id ?? asset.id };
    if (original.type !== undefined || original.id) this.#originalAddresses.set(asset.id, JSON.stringify(address));

    const { ddl, history } = addDefinitionAndHistory(out, asset, address.type, original);
    const plan = assetObjectsPlan(asset, address, original, out.options);
    for (const row of rowsToWrite(plan, original.objects)) out.add('objects', row);
    const impliedKind = assetKindOf(address.type, plan.row.TOOL_OBJECT_TYPE, out.options);
    addField(out, address, 'kind', asset.kind, impliedKind);
    if (asset.nativeType === kindAsToolType(impliedKind, address.type, out.options)) {
      addField(out, address, 'nativeType', asset.nativeType);
    }
    addField(out, address, 'instance', asset.instance);
    if (ddl.length + history.length === 0) {
      addField(out, address, 'database', asset.database, databaseInId({ ...asset, id: address.id }));
      addField(out, address, 'schema', asset.schema);
    } else if (ddl.length > 0) {
      const id = nextDdlId(this.#overloads, address.type, [asset.database, asset.schema, asset.name]);
      addField(out, address, 'ddl', id, address.id);
    }
    addOwnersAndProperties(out, address, asset, original, homesOf(asset, original).history);
    this.#links.addParent(address, asset.parent);
  }

  #addUser(user: User): void {
    const original = originalOf(user);
    for (const row of rowsToWrite(userPlan(user), original.users)) this.#out.add('users', row);
    const address = { type: original.type ?? this.#out.options.objectTypes.user, id: user.name };
    addProperties(this.#out, address, user, original);
  }

  #addGrant(grant: Grant): void {
    const row = { ...this.#objectCells(grant.on), USER: grant.user, ROLE: grant.role };
    this.#out.add('grants', { ...row, ...originalOf(grant).grants?.[0] });
  }

  #addEvent(event: Event): void {
    this.#out.add('events', {
      EXECUTION_TIME: timeCell(event.time),
      ...this.#objectCells(event.on),
      EVENT: event.action,
      USERNAME: event.user,
      ...originalOf(event).events?.[0],
    });
  }

  #addMetric(metric: Metric): void {
    const related = this.#objectCells(metric.related);
    this.#out.add('metrics', {
      TIMESTAMP: timeCell(metric.time),
      METRIC_TYPE: metric.name,
      RELATED_OBJECT_TYPE: related.OBJECT_TYPE,
      RELATED_OBJECT_ID: related.OBJECT_ID,
      ...this.#objectCells(metric.on),
      USER_ID: metric.userId,
      VALUE: numberCell(metric.value),
      ...originalOf(metric).metrics?.[0],
    });
  }
}
