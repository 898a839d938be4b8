// The core with its memories and devices, at the addresses that duo.mdl gives them.

// Sends bytes with one start bit and one stop bit. It is ready while its queue has room, and loses a byte otherwise.
module uart #(parameter CLOCKS_PER_BIT = 4, QUEUE = 1) (
    input  wire       clock,
    input  wire       reset,
    input  wire       writes,
    input  wire [7:0] data,
    output wire       is_ready,
    output wire       is_idle,
    output wire       tx
);
    reg [ 7:0] queue[0:QUEUE-1];
    reg [31:0] added, taken;
    reg [ 9:0] frame;  // The bits that are still to go, the next one lowest.
    reg [31:0] clocks;

    assign is_ready = added - taken < QUEUE;
    assign is_idle = added == taken && frame == 0;
    assign tx = frame == 0 || frame[0];

    always @(posedge clock) begin
        if (writes && is_ready) begin
            queue[added%QUEUE] <= data;
            added <= added + 1;
        end
        if (frame != 0) begin
            clocks <= (clocks + 1) % CLOCKS_PER_BIT;
            if (clocks == CLOCKS_PER_BIT - 1) frame <= frame >> 1;
        end else if (taken != added) begin
            frame <= {1'b1, queue[taken%QUEUE], 1'b0};
            taken <= taken + 1;
        end
        if (reset) {added, taken, frame, clocks} <= 0;
    end
endmodule

module soc #(parameter CLOCKS_PER_BIT = 4, QUEUE = 1) (
    input  wire        clock,
    input  wire        reset,
    output wire        tx,
    output reg         has_exited,
    output reg  [31:0] status
);
    localparam [31:0] RAM_BASE = 32'h1_0000, UART_STATUS = 32'hffff_fff0, UART_DATA = 32'hffff_fff4, EXIT = 32'hffff_fffc;
    localparam integer BUNDLES = 8192, WORDS = 4096;

    reg  [63:0] bundle;
    reg  [31:0] load_data;
    wire [31:0] fetch_address, address, store_data;
    wire [ 3:0] store_lanes;

    duo core (
        .clock(clock), .reset(reset), .fetch_address(fetch_address), .bundle(bundle),
        .data_address(address), .store_lanes(store_lanes), .store_data(store_data), .load_data(load_data)
    );

    wire uart_is_ready;
    uart #(.CLOCKS_PER_BIT(CLOCKS_PER_BIT), .QUEUE(QUEUE)) uart (
        .clock(clock), .reset(reset), .writes(store_lanes != 0 && address == UART_DATA), .data(store_data[7:0]),
        .is_ready(uart_is_ready), .is_idle(), .tx(tx)
    );

    // The ROM has a port for fetches and one for loads.
    reg  [63:0] rom[0:BUNDLES-1];
    reg  [31:0] ram[0:WORDS-1];
    wire [29:0] word = (address - RAM_BASE) >> 2;
    wire [31:0] stored_bits = {{8{store_lanes[3]}}, {8{store_lanes[2]}}, {8{store_lanes[1]}}, {8{store_lanes[0]}}};

    // Programs do not need this, but the simulator's memory starts so, and a load of padding shows in a trace.
    integer i;
    initial for (i = 0; i < WORDS; i = i + 1) ram[i] = 0;

    always @(posedge clock) begin
        bundle <= rom[fetch_address>>3];
        if (address == UART_STATUS) load_data <= uart_is_ready;
        else if (address < RAM_BASE) load_data <= rom[address>>3][32*address[2]+:32];
        else load_data <= ram[word];
        if (store_lanes != 0 && word < WORDS) ram[word] <= ram[word] & ~stored_bits | store_data & stored_bits;
        if (store_lanes != 0 && address == EXIT) {has_exited, status} <= {1'b1, store_data};
        if (reset) has_exited <= 0;
    end
endmodule
