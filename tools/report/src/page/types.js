// The scripts of this folder are joined into one. These types mirror `data.rs`, which explains their fields.
"use strict";

/**
 * @typedef {[source: number, line: number]} SourceLine
 * @typedef {{name: string, count: number}} Capacity
 * @typedef {{path: string, lines: Record<number, string>, problem: ?string}} Source
 * @typedef {"work" | "delay" | "empty" | "interlock" | "blocking" | "taken" | "varying" | "fetch" | "data" |
 *     "banks"} Cause
 * @typedef {{instructions: number, data: number}} Misses
 * @typedef {Record<Cause, number>} Cycles
 * @typedef {[column: number, role: string, text: string, place: ?SourceLine]} Cell
 * @typedef {{issues: number, cycles: number, live: number[], cells: Cell[], stalls?: string, within?: number,
 *     label?: string, is_delay_slot?: boolean}} Row
 * @typedef {{place: ?SourceLine, text: string, is_mutation: boolean, times: number}} Remark
 * @typedef {{interval: number, resource_bound: number, recurrence_bound: ?number, branch_bound: number,
 *     recurrence: [row: number, cell: number][], limit: string, busiest: string, explanation: string[]}} Analysis
 * @typedef {{place: ?SourceLine, header: number, parent: ?number, entries: number, iterations: number, cycles: Cycles,
 *     misses: Misses, operations: number, spills: number, callee_cycles: number, inner_cycles: number, pressure: number[],
 *     analysis: ?Analysis}} Loop
 * @typedef {{name: string, engine: ?string, place: ?SourceLine, calls: number, cycles: Cycles, callee_cycles: number,
 *     misses: Misses, operations: number, widths: number[], unit_cycles: number[], pressure: number[], spills: number, loops: Loop[],
 *     remarks: Remark[], excerpts: [SourceLine, SourceLine][], rows: Row[]}} Routine
 * @typedef {{machine: string, parameters: [string, number][], engine: string, result: number, cycles: number,
 *     operations: number, code_bytes: number, has_caches: boolean, units: Capacity[], banks: Capacity[], columns: string[],
 *     sources: Source[], functions: Routine[], unused_operations: string[]}} Profile
 * @typedef {Node | string | null | false} Child
 */

/** @type {Profile} */
const report = JSON.parse(document.getElementById("data")?.textContent ?? "");

