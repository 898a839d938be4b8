// Runs a program on the core, as `vvp duo.vvp +program=NAME [+limit=CYCLES]`. It reads NAME.map, NAME.code.hex and
// NAME.data.hex, and writes the program's output to NAME.rtl.out and the commit trace to NAME.rtl.trace.

module testbench;
    localparam [31:0] CODE_BASE = 32'h80000100, DATA_BASE = 32'h10000;
    localparam integer BUNDLES = 32768, WORDS = 16384, TEXT = 8 * 1024;
    localparam integer SP = 1, LINK = 2, FIRST_ARGUMENT = 3, RESULT = 3;

    // The core and its memories.
    reg clock = 0;
    reg [63:0] code[0:BUNDLES-1], bundle;
    reg [31:0] data[0:WORDS-1], load_data;
    wire [31:0] fetch_address, data_address, store_data;
    wire [3:0] store_lanes;
    wire [31:0] stored_bits = {{8{store_lanes[3]}}, {8{store_lanes[2]}}, {8{store_lanes[1]}}, {8{store_lanes[0]}}};
    wire [29:0] data_index = (data_address - DATA_BASE) >> 2;

    duo core (
        .clock(clock), .fetch_address(fetch_address), .bundle(bundle),
        .data_address(data_address), .store_lanes(store_lanes), .store_data(store_data), .load_data(load_data)
    );

    always @(posedge clock) begin
        bundle <= code[(fetch_address-CODE_BASE)>>3];
        load_data <= data[data_index];
        if (store_lanes != 0) data[data_index] <= data[data_index] & ~stored_bits | store_data & stored_bits;
    end

    // The trace. A result is written when it lands, under the cycle in which its bundle issued.
    integer trace, cycle = 0;
    reg is_running = 1;

    task trace_write(input integer issued, input [4:0] register, input [31:0] value);
        if (register !== 0) $fwrite(trace, "%0d write r%0d %h\n", issued, register, value);
    endtask

    always @(posedge clock) begin
        if (is_running) $fwrite(trace, "%0d issue %h\n", cycle, core.pc);
        trace_write(cycle, core.slot[0].alu_register, core.slot[0].alu_value);
        trace_write(cycle, core.slot[1].alu_register, core.slot[1].alu_value);
        trace_write(cycle, core.link_register, core.link_value);
        trace_write(cycle - 1, core.load_register, core.load_value);
        trace_write(cycle - 2, core.product_register, core.product_value);
        if (core.stores) $fwrite(trace, "%0d store %h %0d %h\n", cycle, data_address, 1 << core.access[1:0], core.slot[0].b);
        cycle <= cycle + 1;
    end

    // The host. It acts between two edges of the clock, as a debugger would, so services take no cycles.
    reg [TEXT-1:0] name, path, line, symbol;
    reg [31:0] entry, at_exit = 0, first_sp, write_service, exit_service, finish_service, result;
    reg has_result = 0;
    integer out, limit;

    task load_program;
        integer map, i;
        reg [31:0] value;
        begin
            for (i = 0; i < WORDS; i = i + 1) data[i] = 0;
            for (i = 0; i < 32; i = i + 1) core.registers[i] = 0;
            $sformat(path, "%0s.code.hex", name);
            $readmemh(path, code);
            $sformat(path, "%0s.data.hex", name);
            $readmemh(path, data);
            $sformat(path, "%0s.map", name);
            map = $fopen(path, "r");
            if (map == 0) $fatal(1, "cannot read %0s", path);
            while ($fgets(line, map)) begin
                if ($sscanf(line, "entry 0x%h", value) == 1) entry = value;
                if ($sscanf(line, "at-exit 0x%h", value) == 1) at_exit = value;
                if ($sscanf(line, "register r%d 0x%h", i, value) == 2) core.registers[i] = value;
                if ($sscanf(line, "service 0x%h %s", value, symbol) == 2) begin
                    if (symbol == "\"__mdlc_write\"") write_service = value;
                    if (symbol == "\"__mdlc_exit\"") exit_service = value;
                    if (symbol == "\"__mdlc_finish\"") finish_service = value;
                end
            end
            first_sp = core.registers[SP];
        end
    endtask

    task go_to(input [31:0] address);
        begin
            core.pc = address;
            core.fetch_address = address + 8;
            bundle = code[(address-CODE_BASE)>>3];
        end
    endtask

    task write_bytes(input [31:0] address, input [31:0] size);
        reg [31:0] offset;
        for (offset = address - DATA_BASE; offset < 4 * WORDS && offset < address - DATA_BASE + size; offset = offset + 1)
            $fwrite(out, "%c", data[offset>>2][8*offset[1:0]+:8]);
    endtask

    task end_run(input [31:0] value);
        begin
            $fwrite(trace, "%0d end %h\n", cycle, value);
            is_running = 0;
        end
    endtask

    task serve;
        begin
            if (core.pc === write_service) begin
                write_bytes(core.registers[FIRST_ARGUMENT+1], core.registers[FIRST_ARGUMENT+2]);
                go_to(core.registers[LINK]);
            end
            if (core.pc === finish_service && !has_result) begin
                {has_result, result} = {1'b1, core.registers[RESULT]};
                if (at_exit != 0) begin
                    {core.registers[SP], core.registers[LINK]} = {first_sp, finish_service};
                    go_to(at_exit);
                end
            end
            if (core.pc === finish_service) end_run(result);
            else if (core.pc === exit_service) end_run(core.registers[FIRST_ARGUMENT]);
            else if (^bundle === 1'bx || cycle == limit) begin
                // There is no code at `abort`, at the trap, or wherever a wrong jump went.
                $fwrite(trace, "%0d fault stopped at %h\n", cycle, core.pc);
                is_running = 0;
            end
        end
    endtask

    task tick;
        begin
            #1 clock = 1;
            #1 clock = 0;
        end
    endtask

    initial begin
        if (!$value$plusargs("program=%s", name)) $fatal(1, "name a program with +program=NAME");
        if (!$value$plusargs("limit=%d", limit)) limit = 1000000;
        load_program;
        $sformat(path, "%0s.rtl.out", name);
        out = $fopen(path, "w");
        $sformat(path, "%0s.rtl.trace", name);
        trace = $fopen(path, "w");
        $fwrite(trace, "mdl-trace 1\n");
        go_to(entry);
        while (is_running) begin
            tick;
            serve;
        end
        // Nops let the last results land.
        repeat (2) begin
            bundle = 0;
            tick;
        end
        $fclose(out);
        $fclose(trace);
        $finish;
    end
endmodule
