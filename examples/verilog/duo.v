// A 2-issue VLIW with an exposed pipeline, which duo.mdl describes.
//
//   fetch | execute                        the ALUs, jumps and stores finish here
//                   | align                a load
//                   | multiply | add up    a product
//
// A jump is decided while the bundle after it is fetched, so that one runs too. Nothing is forwarded or interlocked.

module duo_alu (
    input  wire [ 3:0] op,
    input  wire [31:0] a,
    input  wire [31:0] x,
    output reg  [31:0] result
);
    always @* begin
        case (op)
            1:       result = a + x;
            2:       result = a - x;
            3:       result = a & x;
            4:       result = a | x;
            5:       result = a ^ x;
            6:       result = a << x[4:0];
            7:       result = $signed(a) >>> x[4:0];
            8:       result = a >> x[4:0];
            9:       result = $signed(a) < $signed(x);
            10:      result = a < x;
            default: result = x << 16;
        endcase
    end
endmodule

module duo (
    input  wire        clock,
    input  wire        reset,  // Clears the registers, and fetches the bundle at address 0.
    // Both memories answer at the next edge of the clock.
    output wire [31:0] fetch_address,
    input  wire [63:0] bundle,
    output wire [31:0] data_address,
    output wire [ 3:0] store_lanes,
    output wire [31:0] store_data,
    input  wire [31:0] load_data
);
    localparam [1:0] ON_REGISTERS = 0, ON_CONSTANT = 1, MEMORY = 2, CONTROL = 3;
    localparam [3:0] NOP = 0, MUL = 11, MULHU = 12;
    localparam [4:0] NOWHERE = 0, LINK = 2;

    reg [31:0] registers[0:31];
    reg [31:0] pc, next_pc;  // Of the bundle that executes, and of the one after it.

    // Execute: decoding, operands and the ALU are the same in both slots.
    genvar i;
    generate
        for (i = 0; i < 2; i = i + 1) begin : slot
            wire [31:0] word = reset ? 0 : bundle[32*i+:32];
            wire [ 1:0] group = word[31:30];
            wire [ 3:0] op = word[29:26];
            wire [ 4:0] d = word[25:21];
            wire [31:0] constant = {{16{word[15]}}, word[15:0]};
            wire [31:0] a = registers[word[20:16]];
            // Stores and branches have no result, and name their second source in its place.
            wire [31:0] b = registers[group == ON_REGISTERS ? word[4:0] : d];
            wire [31:0] x = group == ON_REGISTERS ? b : constant;
            wire        computes = group == ON_REGISTERS || group == ON_CONSTANT;
            wire        multiplies = computes && (op == MUL || op == MULHU);
            wire [ 4:0] alu_register = computes && op != NOP && !multiplies ? d : NOWHERE;
            wire [31:0] alu_value;
            duo_alu alu (.op(op), .a(a), .x(x), .result(alu_value));
        end
    endgenerate

    // Execute: jumps, in the right slot. An odd branch is the opposite of the one before it, and an odd jump is a call.
    wire [ 3:0] control = slot[1].op;
    wire        holds = control[2] ? slot[1].a < slot[1].b
                      : control[1] ? $signed(slot[1].a) < $signed(slot[1].b)
                      : slot[1].a == slot[1].b;
    wire        is_taken = slot[1].group == CONTROL && (control[3] || holds != control[0]);
    wire [31:0] target = control[3] && control[1] ? slot[1].a : pc + (slot[1].constant << 3);
    wire [ 4:0] link_register = slot[1].group == CONTROL && control[3] && control[0] ? LINK : NOWHERE;
    wire [31:0] link_value = pc + 16;

    assign fetch_address = reset ? 0 : next_pc;

    always @(posedge clock) begin
        pc <= fetch_address;
        next_pc <= is_taken ? target : fetch_address + 8;
    end

    // Execute: accesses, in the left slot. The operation's bits say store, unsigned, and the logarithm of the size.
    wire [3:0] access = slot[0].op;
    wire       loads = slot[0].group == MEMORY && !access[3];
    wire       stores = slot[0].group == MEMORY && access[3];
    wire [3:0] lanes = access[1] ? 4'b1111 : access[0] ? 4'b0011 : 4'b0001;
    assign data_address = slot[0].a + slot[0].constant;
    assign store_lanes = stores ? lanes << data_address[1:0] : 4'b0000;
    assign store_data = slot[0].b << 8 * data_address[1:0];

    // Align.
    reg  [ 4:0] load_register;
    reg  [ 2:0] load_kind;
    reg  [ 1:0] load_lane;
    wire [31:0] loaded = load_data >> 8 * load_lane;
    wire [31:0] load_value = load_kind[1] ? loaded
                           : load_kind[0] ? {{16{loaded[15] && !load_kind[2]}}, loaded[15:0]}
                           : {{24{loaded[7] && !load_kind[2]}}, loaded[7:0]};

    always @(posedge clock) begin
        load_register <= loads ? slot[0].d : NOWHERE;
        load_kind <= access[2:0];
        load_lane <= data_address[1:0];
    end

    // Multiply by each half of the second factor, and then add up.
    reg  [ 4:0] factor_register, product_register;
    reg         factor_is_high, product_is_high;
    reg  [31:0] factor_a, factor_x;
    reg  [47:0] by_low_half, by_high_half;
    wire [63:0] product = {by_high_half, 16'b0} + by_low_half;
    wire [31:0] product_value = product_is_high ? product[63:32] : product[31:0];

    always @(posedge clock) begin
        factor_register <= slot[1].multiplies ? slot[1].d : NOWHERE;
        {factor_a, factor_x, factor_is_high} <= {slot[1].a, slot[1].x, slot[1].op == MULHU};
        {product_register, product_is_high} <= {reset ? NOWHERE : factor_register, factor_is_high};
        by_low_half <= factor_a * factor_x[15:0];
        by_high_half <= factor_a * factor_x[31:16];
    end

    // Each kind of result has a port of its own. The compiler sees to it that no two land in one register together.
    integer number;
    always @(posedge clock) begin
        if (slot[0].alu_register != NOWHERE) registers[slot[0].alu_register] <= slot[0].alu_value;
        if (slot[1].alu_register != NOWHERE) registers[slot[1].alu_register] <= slot[1].alu_value;
        if (link_register != NOWHERE) registers[link_register] <= link_value;
        if (load_register != NOWHERE) registers[load_register] <= load_value;
        if (product_register != NOWHERE) registers[product_register] <= product_value;
        if (reset) for (number = 0; number < 32; number = number + 1) registers[number] <= 0;
    end
endmodule
