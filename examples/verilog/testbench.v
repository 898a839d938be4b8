// Boots a program, as `vvp duo.vvp +program=NAME [+limit=CYCLES]`. It loads NAME.rom.hex and releases reset, and from
// then on only watches. What the UART sends goes to NAME.rtl.out, and the commit trace to NAME.rtl.trace.

module testbench;
    // The simulator's UART is always ready, so traces agree only if this one's queue never fills.
    parameter QUEUE = 256;
    localparam integer CLOCKS_PER_BIT = 4, TEXT = 8 * 1024;

    reg clock = 0, reset = 1;
    wire tx, has_exited;
    wire [31:0] status;
    soc #(.CLOCKS_PER_BIT(CLOCKS_PER_BIT), .QUEUE(QUEUE)) soc (
        .clock(clock), .reset(reset), .tx(tx), .has_exited(has_exited), .status(status)
    );
    always #1 clock = !clock;

    // The other end of the serial line.
    integer out;
    reg [7:0] received;
    always @(negedge tx) begin
        repeat (CLOCKS_PER_BIT / 2) @(negedge clock);
        repeat (8) begin
            repeat (CLOCKS_PER_BIT) @(negedge clock);
            received = {tx, received[7:1]};
        end
        $fwrite(out, "%c", received);
    end

    // The trace. A result is written when it lands, under the cycle in which its bundle issued.
    integer trace, cycle = 0, last_cycle = -1;
    reg is_running = 0, has_read_device = 0;
    reg [31:0] device;

    task trace_write(input integer issued, input [4:0] register, input [31:0] value);
        if (register !== 0 && issued <= last_cycle) $fwrite(trace, "%0d write r%0d %h\n", issued, register, value);
    endtask

    always @(posedge clock) if (!reset) begin
        if (is_running) begin
            last_cycle = cycle;
            $fwrite(trace, "%0d issue %h\n", cycle, soc.core.pc);
            if (soc.core.stores)
                $fwrite(trace, "%0d store %h %0d %h\n", cycle, soc.address, 1 << soc.core.access[1:0], soc.core.slot[0].b);
        end
        trace_write(cycle, soc.core.slot[0].alu_register, soc.core.slot[0].alu_value);
        trace_write(cycle, soc.core.slot[1].alu_register, soc.core.slot[1].alu_value);
        trace_write(cycle, soc.core.link_register, soc.core.link_value);
        trace_write(cycle - 1, soc.core.load_register, soc.core.load_value);
        trace_write(cycle - 2, soc.core.product_register, soc.core.product_value);
        if (has_read_device)
            $fwrite(trace, "%0d load %h %0d %h\n", cycle - 1, device, 1 << soc.core.load_kind[1:0], soc.core.loaded);
        has_read_device <= is_running && soc.core.loads && soc.address >= soc.UART_STATUS;
        device <= soc.address;
        cycle <= cycle + 1;
    end

    reg [TEXT-1:0] name, path;
    integer limit;

    initial begin
        if (!$value$plusargs("program=%s", name)) $fatal(1, "name a program with +program=NAME");
        if (!$value$plusargs("limit=%d", limit)) limit = 1000000;
        $sformat(path, "%0s.rom.hex", name);
        $readmemh(path, soc.rom);
        $sformat(path, "%0s.rtl.out", name);
        out = $fopen(path, "w");
        $sformat(path, "%0s.rtl.trace", name);
        trace = $fopen(path, "w");
        $fwrite(trace, "mdl-trace 3\n");

        @(posedge clock);
        @(negedge clock) {reset, is_running} = 2'b01;
        // There is no code wherever a wrong jump went.
        while (has_exited !== 1 && ^soc.bundle !== 1'bx && cycle < limit) @(negedge clock);
        is_running = 0;
        if (has_exited === 1) $fwrite(trace, "%0d end %h\n", cycle, status);
        else $fwrite(trace, "%0d fault stopped at %h\n", cycle, soc.core.pc);

        // The last results land, and the UART empties its queue.
        repeat (2) @(negedge clock);
        while (has_exited === 1 && soc.uart.is_idle === 0) @(negedge clock);
        $fclose(out);
        $fclose(trace);
        $finish(0);
    end
endmodule
